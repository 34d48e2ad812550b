#include "core/import/Section.h"

namespace meikyu {
namespace {

QString listOf(const Sections& sections)
{
    QString list;
    for (int index = 0; index < std::min<qsizetype>(sections.size(), mostNotes); ++index)
        list += QString("\n  %1: %2").arg(index + 1).arg(sections[index].label);
    return sections.size() > mostNotes
             ? list + "\n  " + Tr::tr("…and %1 more.").arg(sections.size() - mostNotes)
             : list;
}

} // namespace

qsizetype chooseSection(const Sections& sections, const ReadOptions& options)
{
    if (sections.isEmpty())
        throw Error(Tr::tr(
            "There is no map in this: it has no rows of numbers or symbols that are at least 3x3."));
    if (options.section > sections.size())
        throw Error(Tr::tr("There is no section %1. The sections are:").arg(options.section)
                    + listOf(sections));
    if (options.section > 0)
        return options.section - 1;

    const auto likeliest = std::ranges::max_element(sections, {}, &Section::likelihood);
    // Whoever leaves the legend to Meikyu leaves the choice to it too.
    if (std::ranges::count(sections, likeliest->likelihood, &Section::likelihood) > 1
        && options.values != ReadOptions::Values::AsGuessed)
        throw Error(Tr::tr("More than one section could be the map. Choose one:")
                    + listOf(sections))
            .withOption("--section N");
    return likeliest - sections.begin();
}

FoundMap readSection(const Sections& sections, const ReadOptions& options)
{
    const qsizetype index = chooseSection(sections, options);
    FoundMap found = sections[index].read(options);
    if (sections.size() > 1 && options.section == 0)
        found.notes << Tr::tr("Section %1 was read, out of:").arg(index + 1) + listOf(sections);
    return found;
}

} // namespace meikyu
