#pragma once

#include "core/base/Tr.h"
#include "core/model/story/Story.h"

namespace meikyu {

/// The language of the interface, which a new story begins in.
inline Story::Language usersLanguage()
{
    return Tr::tr("en", "the code of this language") == "ja" ? Story::Language::Kana
                                                             : Story::Language::English;
}

} // namespace meikyu
