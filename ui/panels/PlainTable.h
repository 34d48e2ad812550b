#pragma once

#include <QTableView>

namespace meikyu {

/// A read-only list with columns. Rows are asked for only when shown, so there can be millions.
class PlainTable : public QTableView {
    Q_OBJECT

public:
    using Source = std::function<QVariant(int row, int column, int role)>;

    /// The columns' widths are in digits; 0 takes the room that is left.
    explicit PlainTable(const QList<int>& widths, QWidget* parent = nullptr);

    /// `placeholder` is shown if there are no rows.
    void setRows(int count, Source source, const QString& placeholder);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    class Model;

    Model* model_;
    QString placeholder_;
};

} // namespace meikyu
