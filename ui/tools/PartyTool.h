#pragma once

#include "ui/tools/Tool.h"

namespace meikyu {

/// Puts the party on the cell pressed, and turns it towards the drag.
class PartyTool : public Tool {
public:
    explicit PartyTool(Document& document) : document_(document) {}

    void follow(const Stroke& stroke) override;

private:
    Document& document_;
};

} // namespace meikyu
