#pragma once

#include "ui/document/Document.h"
#include "ui/panels/PlainTable.h"

class QWidget;

namespace meikyu {

/// The files that the project exports, each with its format and options.
class TargetList : public PlainTable {
    Q_OBJECT

public:
    explicit TargetList(const Document& document, QWidget* parent = nullptr);

signals:
    void pickChanged();

private:
    void refresh();

    const Document& document_;
    std::optional<std::pair<QList<Target>, QString>> listed_; ///< With the project's path.
};

} // namespace meikyu
