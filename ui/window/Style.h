#pragma once

#include <QIcon>
#include <QProxyStyle>

class QPainter;
class QStyleHintReturn;
class QStyleOption;
class QWidget;

namespace meikyu {

/// A style with Meikyu's own icons in dialogs, and with checked tools and empty boxes that show in
/// a dark theme.
class Style : public QProxyStyle {
public:
    /// Based on the style with this name, or on the system's if it is empty.
    explicit Style(const QString& base) : QProxyStyle(base) {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override;
    QIcon standardIcon(StandardPixmap which, const QStyleOption* option,
                       const QWidget* widget) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
};

} // namespace meikyu
