#pragma once

#include "ui/document/ImportReading.h"

#include <QListWidget>

namespace meikyu {

/// A row of thumbnails: the parts of a file that may be the map.
class SectionStrip : public QListWidget {
    Q_OBJECT

public:
    SectionStrip();

    /// Hides itself if there is no choice.
    void display(const QList<ImportReading::Choice>& sections, int current);
    /// From 1; 0 until the user has chosen one.
    int chosen() const { return chosen_; }

signals:
    void sectionChosen();

private:
    int chosen_ = 0;
};

} // namespace meikyu
