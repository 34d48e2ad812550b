#pragma once

#include "ui/tools/Tool.h"

namespace meikyu {

/// Asks for the event of the cell clicked, which the click has made the chosen one.
class EventTool : public Tool {
public:
    EventTool(const Document& document, std::function<void()> ask)
        : document_(document), ask_(std::move(ask))
    {}

    void finish(const Stroke& stroke) override
    {
        if (document_.floor().contains(stroke.first.cell()))
            ask_();
    }

private:
    const Document& document_;
    std::function<void()> ask_;
};

} // namespace meikyu
