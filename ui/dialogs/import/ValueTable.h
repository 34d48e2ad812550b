#pragma once

#include "core/import/Section.h"

#include <QTableWidget>

namespace meikyu {

/// The values in a map that is being imported, each with its count and a kind to choose.
class ValueTable : public QTableWidget {
    Q_OBJECT

public:
    ValueTable();

    void display(QList<Proposal> values);
    /// The kinds that the user has chosen.
    const Legend& corrections() const { return corrections_; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void corrected();

private:
    void addKindBox(int row);

    QStringList texts_; ///< By row.
    Legend corrections_;
};

} // namespace meikyu
