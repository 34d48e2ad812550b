#pragma once

#include "core/formats/Format.h"

namespace meikyu {

/// All that one reading of a file found, whether or not it gave a map. Where the command line would
/// ask for a section, a size or a legend, this takes the likeliest, for the user to correct.
struct ImportReading {
    struct Choice {
        QString label;
        std::optional<Floor> floor; ///< Nothing if it does not read.
    };

    bool isText = true;
    bool isBare = false;    ///< It does not say how large a floor is.
    QList<Choice> sections; ///< Empty if there is only one.
    int section = 0;        ///< The index of the one that was read.
    QList<QSize> sizes;     ///< Those that fit, if its size is for the user to give.
    QList<Proposal> values; ///< With the kinds that they were read as. Empty for Meikyu's own.
    std::optional<Imported> imported;
    QString remarks;   ///< What was passed over or guessed, or else why there is no map.
    int firstLine = 0; ///< Of the section that was read.
    int faultyLine = 0;

    /// `corrections` are the kinds that the user has chosen for some of the values.
    static ImportReading of(Input input, const Legend& corrections);
};

} // namespace meikyu
