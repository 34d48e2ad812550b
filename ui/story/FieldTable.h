#pragma once

#include <QTableView>
#include <QVariant>

#include <climits>
#include <functional>

namespace meikyu {

/// A table whose cells are read and written by functions, and edited in place.
class FieldTable : public QTableView {
    Q_OBJECT

public:
    struct Column {
        enum class Type : std::uint8_t { Text, GameText, Number, Choice, Switch };

        QString title;
        Type type = Type::Text;
        /// An invalid value is an empty cell that cannot be edited.
        std::function<QVariant(int row)> get;
        /// Null if the column is only shown. It may throw an Error, which the table reports.
        std::function<void(int row, const QVariant&)> set;
        int least = 0;
        int most = 0; ///< For a game's text, its room on the screen.
        QStringList choices;
    };

    /// Columns for a member that `find(row)` refers to.
    static Column gameText(const QString& title, int room,
                           const std::function<QString&(int)>& find);
    static Column number(const QString& title, int least, int most,
                         const std::function<int&(int)>& find);
    static Column shown(const QString& title, const std::function<QVariant(int)>& get)
    {
        return {.title = title, .get = get};
    }

    FieldTable(const char* id, const QList<Column>& columns, const std::function<int()>& rowCount);

    static constexpr int lastRow = INT_MAX;
    /// Call when rows have come or gone. Chooses a row, if one is given.
    void reload(int row = -1);
    int currentRow() const { return currentIndex().row(); }

signals:
    void edited();
    void rowChosen();

private:
    class Model;
    class Delegate;
    Model* model_;
};

} // namespace meikyu
