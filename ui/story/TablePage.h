#pragma once

#include "core/model/story/Story.h"
#include "ui/story/FieldTable.h"

#include <QBoxLayout>
#include <QWidget>

class QPushButton;

namespace meikyu {

/// A table over a note, with room beside that for buttons.
class TablePage : public QWidget {
public:
    TablePage(FieldTable* table, const QString& note);

    /// The command may throw an Error, which is reported.
    QPushButton* addButton(const char* id, const QString& text,
                           const std::function<void()>& run = {});
    /// A button that calls `remove` with the chosen row.
    void addDeleteButton(const char* id, const std::function<void(int)>& remove);
    void addBeside(QLayout* layout) { body_->addLayout(layout); }

    static QList<FieldTable::Column> columnsOfFigures(int mostHp,
                                                      const std::function<Figures&(int)>& find);

private:
    FieldTable* table_;
    QHBoxLayout* body_;
    QHBoxLayout* footer_;
};

} // namespace meikyu
