#include "ui/window/Appearance.h"

#include "core/base/Language.h"
#include "ui/window/Preferences.h"
#include "ui/window/Style.h"

#include <QApplication>
#include <QEvent>
#include <QLibraryInfo>
#include <QPalette>
#include <QScreen>
#include <QWidget>

namespace meikyu {
namespace {

QPalette paletteFor(const QString& theme)
{
    const bool dark = theme == "dark";
    QPalette palette{QColor(dark ? 0x34373f : 0xefefef)};
    palette.setColor(QPalette::Base, QColor(dark ? 0x23252b : 0xffffff));
    palette.setColor(QPalette::AlternateBase, QColor(dark ? 0x2b2d34 : 0xf5f5f5));
    palette.setColor(QPalette::Highlight, QColor(0x308cc6));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(dark ? 0x7ab8ff : 0x0b57d0));
    palette.setColor(QPalette::PlaceholderText, QColor(0x8a8d96));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, QColor(dark ? 0x747884 : 0xa8a8a8));
    return palette;
}

} // namespace

Appearance::Appearance()
{
    apply();
    QApplication::instance()->installEventFilter(this);
}

bool Appearance::eventFilter(QObject* watched, QEvent* event)
{
    // Room for the title bar and the frame, whose sizes are not known before the window is shown.
    constexpr QSize frame(8, 32);
    auto* window = event->type() == QEvent::Show ? qobject_cast<QWidget*>(watched) : nullptr;
    if (window == nullptr || !window->isWindow() || window->isMaximized() || window->isFullScreen())
        return false;
    const QRect screen = window->screen()->availableGeometry();
    if (const QSize size = window->size().boundedTo(screen.size() - frame);
        size != window->size()) {
        window->resize(size);
        window->move(screen.center() - QRect(QPoint(), size + frame).center());
    }
    return false;
}

void Appearance::apply()
{
    QApplication::removeTranslator(&meikyu_);
    QApplication::removeTranslator(&qt_);
    const QString language = preferences::language.get();
    if (language.isEmpty() ? systemPrefersJapanese() : language == "ja") {
        if (meikyu_.load(japaneseTranslation))
            QApplication::installTranslator(&meikyu_);
        if (qt_.load("qtbase_ja", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
            QApplication::installTranslator(&qt_);
    }

    const QString theme = preferences::theme.get();
    // The native styles of Windows and macOS ignore much of a palette.
    QApplication::setStyle(new Style(theme.isEmpty() ? QString() : "Fusion"));
    if (!theme.isEmpty()) {
        QApplication::setPalette(paletteFor(theme));
    } else if (themed_) {
        QApplication::setPalette(QPalette());
    }
    themed_ = !theme.isEmpty();
}

} // namespace meikyu
