#include "ui/window/Style.h"

#include "ui/views/Icons.h"

#include <QPainter>
#include <QStyleHintReturn>
#include <QStyleOption>
#include <QWidget>

namespace meikyu {

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* result) const
{
    return hint == SH_DialogButtonBox_ButtonsHaveIcons
             ? 0
             : QProxyStyle::styleHint(hint, option, widget, result);
}

QIcon Style::standardIcon(StandardPixmap which, const QStyleOption* option,
                          const QWidget* widget) const
{
    switch (which) {
    case SP_MessageBoxQuestion: return icon("question");
    case SP_MessageBoxWarning: return icon("warning");
    // Qt would search the desktop's icon theme for this one, which slows the launch.
    case SP_LineEditClearButton: return icon("close");
    default: return QProxyStyle::standardIcon(which, option, widget);
    }
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const
{
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    const bool isDark = option->palette.window().color().lightness() < 128;
    const bool isCheckedTool = element == PE_PanelButtonTool && option->state.testFlag(State_On);
    const bool isDarkBox = isDark && element == PE_IndicatorCheckBox;
    if (!isCheckedTool && !isDarkBox)
        return;
    QColor wash = option->palette.highlight().color();
    wash.setAlpha(isDark ? 130 : 60);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(
        (isCheckedTool ? option->palette.highlight() : option->palette.placeholderText()).color());
    painter->setBrush(isCheckedTool ? QBrush(wash) : QBrush());
    painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
    painter->restore();
}

} // namespace meikyu
