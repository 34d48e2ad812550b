#pragma once

#include <QTableView>

#include <optional>

class QEvent;
class QKeyEvent;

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

    /// The row that is selected, if any.
    std::optional<int> picked() const;
    /// Lets the list take the focus, and with it the arrow keys, Enter and Delete.
    void takeKeys();

signals:
    void enterPressed();
    void deletePressed();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Model;

    Model* model_;
    QString placeholder_;
};

} // namespace meikyu
