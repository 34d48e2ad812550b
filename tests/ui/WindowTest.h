#pragma once

#include "tests/support/Dungeons.h"
#include "tests/support/Scratch.h"
#include "ui/views/MapView.h"
#include "ui/views/NoticeBar.h"
#include "ui/window/Editor.h"

#include <QDialog>
#include <QTest>
#include <QTimer>

#include <deque>

namespace meikyu {

/// Drives the real window, offscreen, with the mouse and the keyboard.
class Window : public testing::Test {
protected:
    using Reply = std::function<void(QDialog&)>;

    Window();
    ~Window() override;

    void SetUp() override { launch(); }
    /// Starts the editor, or starts it again.
    void launch(const QString& path = {});
    /// Replaces the example with `dungeon`.
    void load(const Dungeon& dungeon) { document().reset({dungeon}); }

    MainWindow& window() { return editor->window(); }
    Document& document() { return editor->workspace().document; }
    const Dungeon& dungeon() { return document().dungeon(); }
    const Project& project() { return document().project(); }
    QString notice() { return find<NoticeBar>().text(); }
    QStringList rows() { return rowsOf(document().floor()); }
    MapView& map() { return find<MapView>(); }

    template <typename Widget>
    Widget& find(const QString& id = {})
    {
        return findIn<Widget>(window(), id);
    }

    template <typename Widget>
    static Widget& findIn(QWidget& parent, const QString& id = {})
    {
        auto* found = parent.findChild<Widget*>(id);
        if (found == nullptr)
            throw std::runtime_error("No such widget: " + id.toStdString());
        return *found;
    }

    // Each of these is one action of the user's, and is counted in `actions`.
    void key(const char* keys);
    void choose(const QString& commandId);
    void clickButton(const QString& id);
    void click(QPoint cell, Qt::KeyboardModifiers modifiers = {},
               Qt::MouseButton button = Qt::LeftButton);
    void drag(const QList<QPoint>& cells, Qt::KeyboardModifiers modifiers = {});
    void type(QDialog& dialog, const QString& fieldId, const QString& text);
    void select(QWidget& parent, const QString& fieldId, const QString& textStart);
    void pressEnter(QDialog& dialog);

    // Parts of a stroke.
    QPoint pixelOf(QPointF cells);
    QPoint centreOf(QPoint cell) { return pixelOf(QPointF(cell) + QPointF(0.5, 0.5)); }
    void mouse(QEvent::Type type, QPoint pixel, Qt::KeyboardModifiers modifiers = {},
               Qt::MouseButton button = Qt::LeftButton);
    void press(QPoint cell) { mouse(QEvent::MouseButtonPress, centreOf(cell)); }
    void moveTo(QPoint cell) { mouse(QEvent::MouseMove, centreOf(cell)); }
    void release(QPoint cell) { mouse(QEvent::MouseButtonRelease, centreOf(cell)); }

    // Replies to the dialogs that the next actions will open, in order. Any other dialog, or a
    // reply left over, fails the test.
    void onDialog(Reply reply) { replies_.push_back(std::move(reply)); }
    void onFileDialog(const QString& path);
    /// Expects a message box that mentions `text`, and presses the button labelled `button`.
    void onMessage(const QString& text, const QString& button = "OK");

    static bool eventually(const std::function<bool()>& condition)
    {
        return QTest::qWaitFor(condition, 10'000);
    }
    void saveAs(const QString& name);

    Scratch scratch;
    std::unique_ptr<Editor> editor;
    int actions = 0;

private:
    void activate();
    void replyToDialog();

    std::deque<Reply> replies_;
    QTimer dialogWatch_;
};

} // namespace meikyu
