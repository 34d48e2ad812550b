#include "ui/dialogs/SizeFields.h"

#include "core/base/Tr.h"
#include "core/model/Limits.h"

#include <QSpinBox>

namespace meikyu {

SizeFields::SizeFields(FormDialog& form, QSize size, int leastSide)
    : form_(form),
      width_(form.addNumber("width", Tr::tr("&Width:"), size.width(), leastSide, maxSide)),
      height_(form.addNumber("height", Tr::tr("&Height:"), size.height(), leastSide, maxSide))
{
    width_->selectAll();
}

QSize SizeFields::size() const
{
    return {width_->value(), height_->value()};
}

void SizeFields::setSize(QSize size)
{
    width_->setValue(size.width());
    height_->setValue(size.height());
}

void SizeFields::setShown(bool shown)
{
    form_.setRowShown(width_, shown);
    form_.setRowShown(height_, shown);
}

void SizeFields::onTyped(const std::function<void()>& react)
{
    for (const QSpinBox* box : {width_, height_})
        QObject::connect(box, &QSpinBox::valueChanged, &form_, react);
}

} // namespace meikyu
