#include "core/formats/Sections.h"

#include "core/base/Error.h"

#include <algorithm>

namespace meikyu {
namespace {

QString listOf(const Sections& sections)
{
    constexpr int mostListed = 20;
    QString list;
    for (int index = 0; index < std::min<qsizetype>(sections.size(), mostListed); ++index)
        list += QString("\n  %1: %2").arg(index + 1).arg(sections[index].label);
    return sections.size() > mostListed ? list + "\n  …" : list;
}

} // namespace

qsizetype chooseSection(const Sections& sections, const ReadOptions& options)
{
    if (sections.isEmpty())
        throw Error(Tr::tr(
            "There is no DATA here that could be a map. If the text is not UTF-8, name its encoding."));
    if (options.section > sections.size())
        throw Error(Tr::tr("There is no section %1. The sections are:").arg(options.section)
                    + listOf(sections));
    if (options.section > 0)
        return options.section - 1;

    const auto likeliest = std::ranges::max_element(sections, {}, &Section::likelihood);
    if (std::ranges::count(sections, likeliest->likelihood, &Section::likelihood) > 1)
        throw Error(Tr::tr("More than one section could be the map. Choose one:")
                    + listOf(sections))
            .withOption("--section N");
    return likeliest - sections.begin();
}

Imported readSection(const Sections& sections, const ReadOptions& options)
{
    const qsizetype index = chooseSection(sections, options);
    Imported imported = sections[index].read();
    if (sections.size() > 1 && options.section == 0)
        imported.notes << Tr::tr("Section %1 was read, out of:").arg(index + 1) + listOf(sections);
    return imported;
}

} // namespace meikyu
