// The rules of a step. Meikyu has them too, in core/play/story/StoryStep.cpp.
#pragma once

#include "game.h"

void walk(Byte heading, bool opensDoors);
// Steps forward if a closed door or a `touch` is ahead, and otherwise climbs.
void act(void);
void climb(void);
