#include "ui/story/FieldTable.h"

#include "core/base/Tr.h"
#include "core/game/GameText.h"
#include "ui/dialogs/Attempt.h"
#include "ui/story/GameTextEdit.h"

#include <QAbstractItemModel>
#include <QAbstractTableModel>
#include <QColor>
#include <QComboBox>
#include <QHeaderView>
#include <QItemSelectionModel>
#include <QSpinBox>
#include <QStyleOptionViewItem>
#include <QStyledItemDelegate>
#include <QWidget>

namespace meikyu {

using Type = FieldTable::Column::Type;

class FieldTable::Model : public QAbstractTableModel {
public:
    Model(QList<Column> columns, std::function<int()> countRows, FieldTable* table)
        : QAbstractTableModel(table), columns_(std::move(columns)),
          countRows_(std::move(countRows)), table_(table)
    {}

    const Column& columnOf(const QModelIndex& index) const { return columns_[index.column()]; }

    void reload()
    {
        beginResetModel();
        rows_ = countRows_();
        endResetModel();
    }

    int rowCount(const QModelIndex& /*parent*/) const override { return rows_; }
    int columnCount(const QModelIndex& /*parent*/) const override { return int(columns_.size()); }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? columns_[section].title
                                                                        : QVariant();
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        const Qt::ItemFlags plain = QAbstractTableModel::flags(index);
        if (!columnOf(index).set || !valueAt(index).isValid())
            return plain;
        return plain
             | (columnOf(index).type == Type::Switch ? Qt::ItemIsUserCheckable
                                                     : Qt::ItemIsEditable);
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const Column& column = columnOf(index);
        QVariant value = valueAt(index);
        if (column.type == Type::Switch)
            return role == Qt::CheckStateRole
                     ? QVariant(value.toBool() ? Qt::Checked : Qt::Unchecked)
                     : QVariant();
        switch (role) {
        case Qt::EditRole: return value;
        case Qt::DisplayRole:
            return column.type == Type::Choice ? column.choices.value(value.toInt()) : value;
        case Qt::TextAlignmentRole:
            return int(Qt::AlignVCenter
                       | (column.type == Type::Number ? Qt::AlignRight : Qt::AlignLeft));
        case Qt::ToolTipRole: return faultOf(column, value.toString());
        case Qt::BackgroundRole:
            return faultOf(column, value.toString()).isEmpty() ? QVariant()
                                                               : QColor(200, 60, 50, 110);
        default: return {};
        }
    }

    bool setData(const QModelIndex& index, const QVariant& value, int /*role*/) override
    {
        if (columnOf(index).type != Type::Switch && value == valueAt(index))
            return true;
        if (!attempt(table_, [&] { columnOf(index).set(index.row(), value); }))
            return false;
        emit dataChanged(index.siblingAtColumn(0), index.siblingAtColumn(int(columns_.size()) - 1));
        emit table_->edited();
        return true;
    }

private:
    QVariant valueAt(const QModelIndex& index) const
    {
        return index.row() < countRows_() ? columnOf(index).get(index.row()) : QVariant();
    }

    static QString faultOf(const Column& column, const QString& text)
    {
        if (column.type != Type::GameText)
            return {};
        if (const QString lacked = lackedCharacters(text); !lacked.isEmpty())
            return Tr::tr("The PC-8001 lacks these characters: %1").arg(lacked.toHtmlEscaped());
        return oneLine(text).size() > column.most
                 ? Tr::tr("There is room for %1 characters.").arg(column.most)
                 : QString();
    }

    QList<Column> columns_;
    std::function<int()> countRows_;
    FieldTable* table_;
    int rows_ = 0;
};

class FieldTable::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(Model* model) : QStyledItemDelegate(model), model_(model) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override
    {
        const Column& column = model_->columnOf(index);
        auto* const self = const_cast<Delegate*>(this); // Qt's signals are not const.
        const auto finish = [self](QWidget* editor) {
            emit self->commitData(editor);
            emit self->closeEditor(editor);
        };
        if (column.type == Type::GameText) {
            auto* field = new GameTextEdit({}, column.most, GameTextEdit::Lines::One, parent);
            connect(field, &GameTextEdit::finished, field, [=] {
                if (field->hasFocus())
                    finish(field);
            });
            return field;
        }
        if (column.type == Type::Choice) {
            auto* picker = new QComboBox(parent);
            picker->addItems(column.choices);
            connect(picker, &QComboBox::activated, picker, [=] { finish(picker); });
            return picker;
        }
        QWidget* editor = QStyledItemDelegate::createEditor(parent, option, index);
        if (auto* number = qobject_cast<QSpinBox*>(editor))
            number->setRange(column.least, column.most);
        return editor;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        if (auto* picker = qobject_cast<QComboBox*>(editor))
            picker->setCurrentIndex(index.data(Qt::EditRole).toInt());
        else
            QStyledItemDelegate::setEditorData(editor, index);
        if (auto* field = qobject_cast<GameTextEdit*>(editor))
            field->selectAll();
    }

    void setModelData(QWidget* editor, QAbstractItemModel* model,
                      const QModelIndex& index) const override
    {
        if (const auto* picker = qobject_cast<QComboBox*>(editor))
            model->setData(index, picker->currentIndex());
        else
            QStyledItemDelegate::setModelData(editor, model, index);
    }

private:
    Model* model_;
};

FieldTable::Column FieldTable::gameText(const QString& title, int room,
                                        const std::function<QString&(int)>& find)
{
    return {title,
            Type::GameText,
            [=](int row) { return find(row); },
            [=](int row, const QVariant& value) { find(row) = value.toString(); },
            0,
            room};
}

FieldTable::Column FieldTable::number(const QString& title, int least, int most,
                                      const std::function<int&(int)>& find)
{
    return {title,
            Type::Number,
            [=](int row) { return find(row); },
            [=](int row, const QVariant& value) { find(row) = value.toInt(); },
            least,
            most};
}

FieldTable::FieldTable(const char* id, const QList<Column>& columns,
                       const std::function<int()>& rowCount)
    : model_(new Model(columns, rowCount, this))
{
    setObjectName(id);
    setModel(model_);
    setItemDelegate(new Delegate(model_));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
    setWordWrap(false);
    verticalHeader()->hide();
    horizontalHeader()->setHighlightSections(false);
    for (int index = 0; index < columns.size(); ++index) {
        const bool isText =
            columns[index].type == Type::Text || columns[index].type == Type::GameText;
        horizontalHeader()->setSectionResizeMode(index, isText ? QHeaderView::Stretch
                                                               : QHeaderView::Interactive);
        constexpr int numberDigits = 8;
        constexpr int choiceDigits = 14;
        setColumnWidth(index, std::max(horizontalHeader()->sectionSizeHint(index),
                                       fontMetrics().horizontalAdvance('0')
                                           * (columns[index].type == Type::Choice ? choiceDigits
                                                                                  : numberDigits)));
    }
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &FieldTable::rowChosen);
    reload(0);
}

void FieldTable::reload(int row)
{
    const int wanted = row < 0 ? currentRow() : row;
    model_->reload();
    selectRow(std::clamp(wanted, 0, std::max(0, model()->rowCount() - 1)));
    emit rowChosen();
}

} // namespace meikyu
