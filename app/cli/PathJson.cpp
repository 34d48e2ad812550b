#include "app/cli/PathJson.h"

#include "core/formats/Json.h"

namespace meikyu::cli {

QJsonArray pathJson(const Plot& plot, const Path& path)
{
    QJsonArray steps;
    for (const PathStep& step : path) {
        const proof::Passage& passage = *step.passage;
        QJsonObject json;
        if (passage.item)
            json["use"] = plot.story().items[*passage.item].id;
        else
            json["move"] = passage.heading ? directionId(*passage.heading) : "climb";
        if (passage.leavesDoorShut)
            json["plain"] = true;
        QJsonArray choices;
        std::ranges::copy(step.choices, std::back_inserter(choices));
        if (!choices.isEmpty())
            json["choices"] = choices;
        if (step.isLucky())
            json["lands"] = placeJson(step.to);
        steps << json;
    }
    return steps;
}

} // namespace meikyu::cli
