#pragma once

#include "ui/document/Document.h"
#include "ui/panels/PlainTable.h"

class QShowEvent;
class QWidget;

namespace meikyu {

/// The steps of the history. A click undoes or redoes as far as one.
class HistoryList : public PlainTable {
    Q_OBJECT

public:
    explicit HistoryList(Document& document, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Document& document_;
};

} // namespace meikyu
