#pragma once

#include "ui/document/Document.h"

#include <QFrame>

class QEvent;
class QLabel;
class QScrollArea;
class QWidget;

namespace meikyu {

/// Shows what the document announces along the bottom of another widget, until the next edit. It
/// lies over that widget, so that nothing moves under the pointer when it appears.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    NoticeBar(const Document& document, QWidget* over);

    /// Empty while it is hidden.
    QString text() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void display(const QString& text);
    void place();

    QLabel* label_;
    QScrollArea* scroller_;
};

} // namespace meikyu
