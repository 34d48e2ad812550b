#pragma once

#include "core/edit/Paint.h"
#include "ui/dialogs/FormDialog.h"

namespace meikyu {

/// Asks which kind or colour to replace, with what, and where.
class ReplaceDialog : public FormDialog {
    Q_OBJECT

public:
    enum class Scope : std::uint8_t { Dungeon, Floor, Selection };

    /// Suggests replacing the kind of `found` with that of `brush`.
    ReplaceDialog(Cell found, Cell brush, bool hasSelection, QWidget* parent);

    Brush wanted() const;
    Brush replacement() const;
    Scope scope() const;

private:
    QComboBox* addKinds(const char* id, const QString& label, const QString& none, Kind current);
    QComboBox* addColours(const char* id, const QString& label, const QString& none);

    QComboBox* wantedKind_;
    QComboBox* wantedColour_;
    QComboBox* newKind_;
    QComboBox* newColour_;
    QComboBox* scope_;
};

} // namespace meikyu
