#pragma once

#include <QAbstractScrollArea>

namespace meikyu {

/// Shows read-only lines in a fixed font. Lines are asked for only as they scroll into view, so
/// millions cost nothing.
class LinesView : public QAbstractScrollArea {
    Q_OBJECT

public:
    using LineSource = std::function<QString(int)>;

    explicit LinesView(QWidget* parent = nullptr);

    void setLines(int count, int longestLength, LineSource source);

    QString line(int index) const { return source_(index); }

    /// Keeps the first characters of each line in view, however the rest is scrolled.
    void setFrozenColumns(int count) { frozen_ = count; }
    /// Scrolls sideways by this many characters at a time, so that no item is cut in two.
    void setColumnsPerStep(int count) { step_ = count; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    /// Where `length` characters of a line are drawn.
    QRectF rectOf(int line, int column, int length) const;
    /// Where the part that scrolls sideways begins.
    double frozenWidth() const;
    /// The column and line at a point of the viewport.
    QPoint characterAt(QPointF point) const;

private:
    void updateScrollBars();
    QSizeF characterSize() const;

    int count_ = 0;
    int frozen_ = 0;
    int step_ = 1;
    int longestLength_ = 0;
    LineSource source_;
};

/// A line of a hex dump: "E000  C7 C7 00".
QString hexDumpLine(int address, QByteArrayView bytes, int addressDigits);

} // namespace meikyu
