#pragma once

#include "ui/document/Stamps.h"
#include "ui/panels/PlainTable.h"

class QShowEvent;
class QWidget;

namespace meikyu {

/// The user's stamps, with their pictures. They are read when the list is shown.
class StampList : public PlainTable {
    Q_OBJECT

public:
    explicit StampList(QWidget* parent = nullptr);

    std::optional<Stamp> pickedStamp() const;
    void reload();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QList<Stamp> stamps_;
};

} // namespace meikyu
