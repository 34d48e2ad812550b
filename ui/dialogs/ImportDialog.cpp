#include "ui/dialogs/ImportDialog.h"

#include "core/formats/Bin.h"
#include "core/formats/Read.h"
#include "ui/dialogs/Choices.h"
#include "ui/views/FloorPreview.h"

#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

namespace meikyu {
namespace {

constexpr int mostSizesOffered = 12;

/// The first two items of the list of sizes. The sizes that fit follow them.
enum SizeChoice { Automatic, Typed };

} // namespace

ImportDialog::ImportDialog(Input input, const Project& open, QWidget* parent)
    : FormDialog(input.path.isEmpty() ? Tr::tr("Import Pasted Text")
                                      : Tr::tr("Import %1").arg(QFileInfo(input.path).fileName()),
                 Tr::tr("Open"), parent),
      input_(std::move(input)), openSize_(open.dungeon.size()),
      format_(addChoice("format", Tr::tr("&Format:"), {Tr::tr("Automatic")})),
      encoding_(addChoice("encoding", Tr::tr("&Encoding:"))),
      section_(addChoice("section", Tr::tr("Se&ction:"), {Tr::tr("Automatic")})),
      sizeChoice_(
          addChoice("size", Tr::tr("&Size:"), {Tr::tr("Automatic"), Tr::tr("As typed below")})),
      size_(*this, open.dungeon.size()), has_(*this, {}),
      layout_(addChoice("layout", Tr::tr("&Layout:"))),
      radix_(addChoice("radix", Tr::tr("&Numbers:"),
                       {Tr::tr("Automatic"), Tr::tr("Decimal"), Tr::tr("Hex")})),
      notes_(addNote("notes")), preview_(new FloorPreview),
      addFloors_(addUse("add", Tr::tr("&Add as Floors"), Use::AddFloors)),
      paste_(addUse("paste", Tr::tr("&Paste as Cells"), Use::Paste))
{
    for (const Format& format : allFormats()) {
        if (format.isReadable() && formatForPath(QString("x.") + format.extension) == &format)
            format_->addItem(format.has(Format::Numbered) ? Tr::tr("BASIC listing")
                                                          : Tr::tr(format.name),
                             format.id);
    }
    offerEncodings(*encoding_, {});
    offerLayouts(*layout_, open.customLayout(), Layout::standard());
    layout_->setItemText(0, Tr::tr("Standard, or as the file says"));
    section_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setPreview(preview_);
    showProgressOf(background_);

    connect(sizeChoice_, &QComboBox::activated, this, [this](int index) {
        if (index > Typed)
            size_.setSize(offeredSizes_[index - Typed - 1]);
        sizeChoice_->setCurrentIndex(index);
    });
    size_.onTyped([this] { sizeChoice_->setCurrentIndex(Typed); });
    connect(this, &FormDialog::edited, this, &ImportDialog::refresh);
    refresh();
}

void ImportDialog::accept()
{
    acceptWhenRead_ = background_.isBusy();
    if (acceptWhenRead_)
        return;
    if (project_)
        FormDialog::accept();
    else
        use_ = Use::Open;
}

ImportDialog::Reading ImportDialog::read(Input input)
{
    Reading reading;
    try {
        const Format* format = formatOf(input);
        reading.isText = format == nullptr || format->has(Format::Text);
        if (format != nullptr && format->sections != nullptr) {
            const Sections sections = format->sections(input);
            for (const Section& section : sections)
                reading.sections << section.label;
            if (const std::optional<qsizetype> length =
                    sections[chooseSection(sections, input.options)].bareLength)
                reading.sizes = sizesThatFit(*length).mid(0, mostSizesOffered);
        }
        // A bare image is shown at its likeliest size, which the fields then say.
        if (!input.options.size && !reading.isText && !reading.sizes.isEmpty())
            input.options.size = reading.sizes.first();
        reading.imported = readDungeon(input);
    } catch (const Error& error) {
        reading.refusal = error.textWithoutFile();
    }
    return reading;
}

QPushButton* ImportDialog::addUse(const char* id, const QString& text, Use use)
{
    QPushButton* button = addButton(id, text);
    connect(button, &QPushButton::clicked, this, [this, use] {
        use_ = use;
        accept();
    });
    return button;
}

ReadOptions ImportDialog::options() const
{
    constexpr std::array radixes{0, 10, 16};
    return {.format = format_->currentData().toString(),
            .size = sizeChoice_->currentIndex() == Automatic ? std::nullopt
                                                             : std::optional(size_.size()),
            .layout =
                layout_->currentIndex() == 0 ? std::nullopt : std::optional(chosenLayout(*layout_)),
            .has = has_.options(),
            .encoding = encoding_->currentData().toString(),
            .section = std::max(0, section_->currentIndex()),
            .radix = radixes[radix_->currentIndex()]};
}

void ImportDialog::refresh()
{
    setAcceptable(true);
    background_.request(
        [input = input_, chosen = options()](const Progress& progress) {
            return read({input.bytes, input.path, chosen, progress});
        },
        [this](const Reading& reading) { display(reading); },
        [this](const Error& error) { display({.refusal = error.text()}); });
}

void ImportDialog::display(const Reading& reading)
{
    project_ = reading.imported ? std::optional(reading.imported->project) : std::nullopt;
    offer(reading);
    if (project_)
        preview_->display(project_->dungeon);
    else
        preview_->displayMessage(reading.refusal);
    notes_->setText(reading.imported ? reading.imported->notes.mid(1, 4).join('\n') : QString());

    setAcceptable(project_.has_value());
    addFloors_->setEnabled(project_ && project_->dungeon.size() == openSize_);
    addFloors_->setToolTip(Tr::tr("The floors must be %1x%2, like the open dungeon's.")
                               .arg(openSize_.width())
                               .arg(openSize_.height()));
    paste_->setEnabled(project_ && project_->dungeon.floorCount() == 1);
    if (acceptWhenRead_)
        accept();
}

/// Fits the fields to what was read, which is no edit of the user's.
void ImportDialog::offer(const Reading& reading)
{
    const QSignalBlocker quiet(this);
    const int sizeChoice = sizeChoice_->currentIndex();
    setRowShown(encoding_, reading.isText && !input_.path.isEmpty());
    setRowShown(radix_, reading.isText);
    has_.setShown(!project_ || !reading.isText || project_->dungeon.options() == has_.options());
    setRowShown(section_, reading.sections.size() > 1);

    const auto replaceItems = [](QComboBox* box, int kept, const QStringList& items) {
        const int current = box->currentIndex();
        while (box->count() > kept)
            box->removeItem(kept);
        box->addItems(items);
        box->setCurrentIndex(current < box->count() ? current : 0);
    };
    replaceItems(section_, 1, reading.sections.mid(0, 200));
    if (std::exchange(offeredSizes_, reading.sizes) != reading.sizes) {
        QStringList sizes;
        for (const QSize size : reading.sizes)
            sizes << QString("%1x%2").arg(size.width()).arg(size.height());
        sizeChoice_->setCurrentIndex(std::min<int>(sizeChoice, Typed));
        replaceItems(sizeChoice_, Typed + 1, sizes);
    }
    if (project_ && sizeChoice == Automatic) {
        size_.setSize(project_->dungeon.size());
        sizeChoice_->setCurrentIndex(Automatic);
    }
}

} // namespace meikyu
