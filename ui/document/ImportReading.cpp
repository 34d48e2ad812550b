#include "ui/document/ImportReading.h"

#include "core/base/Error.h"
#include "core/formats/Bin.h"
#include "core/formats/Read.h"
#include "core/model/Limits.h"

#include <QBuffer>
#include <QImage>
#include <QImageReader>

namespace meikyu {
namespace {

using Values = ReadOptions::Values;

constexpr int mostSizesOffered = 12;
constexpr int mostSectionsOffered = 200;

Pixels pixelsOf(const QByteArray& bytes)
{
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    if (const QSize size = reader.size(); size.width() > maxSide || size.height() > maxSide)
        throw Error(
            Tr::tr(
                "This picture is %1x%2. A map needs one pixel for each cell, and at most %3 a side.")
                .arg(size.width())
                .arg(size.height())
                .arg(maxSide));
    const QImage image = reader.read();
    if (image.isNull())
        throw Error(Tr::tr("The picture cannot be read: %1").arg(reader.errorString()));
    Pixels pixels{image.size()};
    forEachPoint(image.rect(), [&](QPoint point) {
        // What can be seen through is paper.
        const QRgb colour = image.pixel(point);
        pixels.colours << (qAlpha(colour) == 0 ? RGB_MASK : colour & RGB_MASK);
    });
    return pixels;
}

ReadOptions guessing(ReadOptions options)
{
    options.values = Values::AsGuessed;
    return options;
}

/// A bare image is shown at its likeliest size.
ReadOptions withASize(ReadOptions options, const Section& section)
{
    if (!options.size && section.likelihood == Likelihood::Block && section.bareLength) {
        if (const QList<QSize> sizes = sizesThatFit(*section.bareLength); !sizes.isEmpty())
            options.size = sizes.first();
    }
    return options;
}

std::optional<Floor> glimpseOf(const Section& section, const ReadOptions& options)
{
    try {
        const bool isBlock = section.likelihood == Likelihood::Block;
        return section.read(isBlock ? withASize(options, section) : guessing(options))
            .dungeon.floor(0);
    } catch (const Error&) {
        return std::nullopt;
    }
}

class Reader {
public:
    Reader(Input input, const Legend& corrections)
        : input_(std::move(input)), corrections_(corrections)
    {
        input_.decodePicture = pixelsOf;
    }

    ImportReading run()
    {
        try {
            const Format* format = formatOf(input_);
            reading_.isText = format != nullptr && format->has(Format::Text);
            reading_.isBare = format != nullptr && format->has(Format::Bare);
            contents_ = contentsOf(input_);
            if (contents_.isProject)
                read(input_.options);
            else
                readSection(chosenSection());
        } catch (const Error& error) {
            reading_.imported.reset();
            reading_.remarks = error.textWithoutFile();
            reading_.faultyLine = error.line();
        }
        return reading_;
    }

private:
    const Section& chosenSection()
    {
        const Sections& sections = contents_.sections;
        ReadOptions& options = input_.options;
        // Mending the text may have made two sections into one.
        if (options.section > sections.size())
            options.section = 0;
        reading_.section = int(chooseSection(sections, guessing(options)));
        options.section = reading_.section + 1;
        for (const Section& section :
             sections.mid(0, sections.size() > 1 ? mostSectionsOffered : 0)) {
            input_.progress.stopIfCancelled();
            reading_.sections << ImportReading::Choice{section.label, glimpseOf(section, options)};
        }
        return sections[reading_.section];
    }

    void read(const ReadOptions& options)
    {
        Input input = input_;
        input.options = options;
        reading_.imported = readDungeon(input, contents_);
        // The size and the legend are shown in their own places.
        reading_.remarks = reading_.imported->notes.mid(1).join('\n');
    }

    void readSection(const Section& section)
    {
        reading_.firstLine = section.line;
        if (section.bareLength)
            reading_.sizes = sizesThatFit(*section.bareLength).mid(0, mostSizesOffered);
        const ReadOptions options = withASize(input_.options, section);
        if (options.values == Values::AsGuessed && section.propose) {
            readByProposals(section, options);
            return;
        }
        try {
            read(options);
            const Project& project = reading_.imported->project;
            // Thin walls that nobody asked for come from a drawing. Like a map that was read by a
            // legend, it has values for the user to correct.
            const bool isDrawing =
                !reading_.isBare && !options.has.thinWalls && project.dungeon.options().thinWalls;
            if (section.propose && (isDrawing || !project.importedLegend.isEmpty()))
                readByProposals(section, options);
        } catch (const Error& doubt) {
            // Where the command line would ask for a legend, the guess is shown instead.
            if (!doubt.option().startsWith("--legend"))
                throw;
            readByProposals(section, options);
            reading_.remarks.prepend(Tr::tr("The kinds are a guess. Correct any that are wrong.")
                                     + '\n');
            reading_.faultyLine = doubt.line();
        }
    }

    void readByProposals(const Section& section, ReadOptions options)
    {
        reading_.values = section.propose(options);
        for (Proposal& value : reading_.values) {
            value.kind = corrections_.kindOf(value.text, value.number).value_or(value.kind);
            options.legend.entries << Legend::Entry{value.kind, value.text};
        }
        read(options);
    }

    Input input_;
    const Legend& corrections_;
    Contents contents_;
    ImportReading reading_;
};

} // namespace

ImportReading ImportReading::of(Input input, const Legend& corrections)
{
    return Reader(std::move(input), corrections).run();
}

} // namespace meikyu
