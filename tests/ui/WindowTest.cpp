#include "tests/ui/WindowTest.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QMessageBox>
#include <QPointer>
#include <QProgressDialog>
#include <QSettings>

namespace meikyu {

Window::Window()
{
    qputenv("MEIKYU_DATA_DIR", scratch.path(".data").toUtf8());
    // The native format would be the developer's own registry on Windows.
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, scratch.path(".config"));
    QDir::setCurrent(scratch.path());
    QObject::connect(&dialogWatch_, &QTimer::timeout, [this] { replyToDialog(); });
    dialogWatch_.start(2);
}

Window::~Window()
{
    EXPECT_EQ(replies_.size(), 0U) << "An expected dialog did not open";
    editor.reset();
    QDir::setCurrent(QDir::tempPath());
}

void Window::launch(const QString& path)
{
    editor.reset();
    editor = std::make_unique<Editor>();
    editor->start(path);
    activate();
}

void Window::activate()
{
    if (!window().isActiveWindow()) {
        window().activateWindow();
        EXPECT_TRUE(QTest::qWaitForWindowActive(&window()));
    }
}

void Window::key(const char* keys)
{
    ++actions;
    activate();
    QTest::keySequence(window().windowHandle(), QKeySequence(keys));
}

void Window::choose(const QString& commandId)
{
    actions += 2;
    QAction& action = find<QAction>(commandId);
    EXPECT_TRUE(action.isEnabled() && action.isVisible()) << qPrintable(commandId);
    action.trigger();
}

void Window::clickButton(const QString& id)
{
    ++actions;
    QTest::mouseClick(&find<QAbstractButton>(id), Qt::LeftButton);
}

void Window::click(QPoint cell, Qt::KeyboardModifiers modifiers, Qt::MouseButton button)
{
    ++actions;
    mouse(QEvent::MouseButtonPress, centreOf(cell), modifiers, button);
    mouse(QEvent::MouseButtonRelease, centreOf(cell), modifiers, button);
}

void Window::drag(const QList<QPoint>& cells, Qt::KeyboardModifiers modifiers)
{
    ++actions;
    mouse(QEvent::MouseButtonPress, centreOf(cells.first()), modifiers);
    for (const QPoint cell : cells.mid(1))
        mouse(QEvent::MouseMove, centreOf(cell), modifiers);
    mouse(QEvent::MouseButtonRelease, centreOf(cells.last()), modifiers);
}

void Window::type(QDialog& dialog, const QString& fieldId, const QString& text)
{
    ++actions;
    QWidget& field = findIn<QWidget>(dialog, fieldId);
    QTest::keySequence(&field, QKeySequence::SelectAll);
    // As an input method commits it, so that any script can be typed.
    QInputMethodEvent event;
    event.setCommitString(text);
    auto* edit = qobject_cast<QLineEdit*>(&field);
    if (edit == nullptr)
        edit = &findIn<QLineEdit>(field);
    edit->selectAll();
    QApplication::sendEvent(edit, &event);
}

void Window::select(QWidget& parent, const QString& fieldId, const QString& textStart)
{
    actions += 2;
    auto& box = findIn<QComboBox>(parent, fieldId);
    const int index = box.findText(textStart, Qt::MatchStartsWith);
    EXPECT_GE(index, 0) << qPrintable(textStart);
    box.setCurrentIndex(index);
    emit box.activated(index);
}

void Window::pressEnter(QDialog& dialog)
{
    ++actions;
    QTest::keyClick(&dialog, Qt::Key_Return);
}

QPoint Window::pixelOf(QPointF cells)
{
    return map().viewport().toWidget(cells).toPoint();
}

void Window::mouse(QEvent::Type type, QPoint pixel, Qt::KeyboardModifiers modifiers,
                   Qt::MouseButton button)
{
    QMouseEvent event(type, pixel, map().mapToGlobal(pixel),
                      type == QEvent::MouseMove ? Qt::NoButton : button,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : button, modifiers);
    QApplication::sendEvent(&map(), &event);
}

void Window::onFileDialog(const QString& path)
{
    onDialog([this, path](QDialog& dialog) {
        ++actions;
        findIn<QLineEdit>(dialog, "fileNameEdit").setText(path);
        dialog.accept();
    });
}

void Window::onMessage(const QString& text, const QString& button)
{
    onDialog([text, button](QDialog& dialog) {
        const auto* box = qobject_cast<QMessageBox*>(&dialog);
        ASSERT_NE(box, nullptr);
        EXPECT_THAT(box->text(), Mentions(text));
        for (QAbstractButton* each : box->buttons()) {
            if (each->text().remove('&') == button)
                each->click();
        }
    });
}

void Window::saveAs(const QString& name)
{
    onFileDialog(scratch.path(name));
    key("Ctrl+Shift+S");
}

void Window::replyToDialog()
{
    const QPointer<QDialog> dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || dialog->property("answered").toBool()
        || qobject_cast<QProgressDialog*>(dialog) != nullptr)
        return;
    dialog->setProperty("answered", true);
    if (replies_.empty()) {
        const auto* box = qobject_cast<QMessageBox*>(dialog);
        ADD_FAILURE() << "Unexpected dialog: "
                      << qPrintable(box != nullptr ? box->text() : dialog->windowTitle());
        dialog->reject();
        return;
    }
    // Run outside this timer's own event, so that it can fire again for a dialog within the dialog.
    QTimer::singleShot(0, dialog, [dialog, reply = replies_.front()] {
        reply(*dialog);
        if (dialog && dialog->isVisible()) {
            ADD_FAILURE() << "The dialog stayed open: " << qPrintable(dialog->windowTitle());
            dialog->reject();
        }
    });
    replies_.pop_front();
}

} // namespace meikyu
