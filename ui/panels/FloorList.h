#pragma once

#include "ui/document/Document.h"

#include <QListWidget>

namespace meikyu {

/// The floors with their names and thumbnails. Choosing one shows it.
class FloorList : public QListWidget {
    Q_OBJECT

public:
    explicit FloorList(Document& document, QWidget* parent = nullptr);

    QSize sizeHint() const override { return {200, 200}; }

private:
    void refresh();

    Document& document_;
    QList<Floor> shown_;
    bool refreshing_ = false;
};

} // namespace meikyu
