#include "ui/dialogs/import/ImportDialog.h"

#include "core/formats/Bin.h"
#include "core/formats/Read.h"
#include "ui/dialogs/Choices.h"
#include "ui/dialogs/import/SectionStrip.h"
#include "ui/dialogs/import/SourceEdit.h"
#include "ui/dialogs/import/ValueTable.h"
#include "ui/views/FloorPreview.h"
#include "ui/views/Scroller.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QSplitter>

namespace meikyu {
namespace {

constexpr int mostNotesShown = 3;
constexpr int roomyHeight = 620;

/// The first two items of the list of sizes. The sizes that fit follow them.
enum SizeChoice { Automatic, Typed };

/// One format for each way of reading.
void offerFormats(QComboBox& box)
{
    const QList<std::pair<QString, const char*>> formats{
        {Tr::tr("BASIC listing"), "basic"},
        {Tr::tr("C, assembler or another language"), "c"},
        {Tr::tr("Rows of symbols, or a drawing"), "text"},
        {Tr::tr("CSV, or rows of numbers"), "csv"},
        {Tr::tr("Tiled map"), "tmx"},
        {Tr::tr("Binary image"), "bin"},
        {Tr::tr("Intel HEX"), "hex"},
        {Tr::tr("Tape image"), "cmt"},
        {Tr::tr("Tape sound (WAV)"), "wav"}};
    for (const auto& [name, id] : formats)
        box.addItem(name, id);
}

} // namespace

ImportDialog::ImportDialog(Input input, const Project& open, QWidget* parent)
    : FormDialog(input.path.isEmpty() ? Tr::tr("Import Pasted Text")
                                      : Tr::tr("Import %1").arg(QFileInfo(input.path).fileName()),
                 Tr::tr("Open"), parent),
      input_(std::move(input)), openSize_(open.dungeon.size()),
      meaning_(addChoice("meaning", Tr::tr("&Values:"),
                         {Tr::tr("Automatic"), Tr::tr("Meikyu's own"), Tr::tr("As chosen below")})),
      values_(addValueTable()),
      format_(addChoice("format", Tr::tr("&Format:"), {Tr::tr("Automatic")})),
      encoding_(addChoice("encoding", Tr::tr("&Encoding:"))),

      sizeChoice_(
          addChoice("size", Tr::tr("&Size:"), {Tr::tr("Automatic"), Tr::tr("As typed below")})),
      size_(*this, open.dungeon.size()), has_(*this, {}),
      layout_(addChoice("layout", Tr::tr("&Layout:"))),
      radix_(addChoice("radix", Tr::tr("&Numbers:"),
                       {Tr::tr("Automatic"), Tr::tr("Decimal"), Tr::tr("Hex")})),
      notes_(makeNote("notes")), sections_(new SectionStrip), source_(new SourceEdit),
      preview_(new FloorPreview),
      addFloors_(addUse("add", Tr::tr("&Add as Floors"), Use::AddFloors)),
      paste_(addUse("paste", Tr::tr("&Paste as Cells"), Use::Paste))
{
    offerFormats(*format_);
    offerEncodings(*encoding_, {});
    offerLayouts(*layout_, open.customLayout(), Layout::standard());
    layout_->setItemText(0, Tr::tr("Standard, or as the file says"));
    format_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    setPreview(makeViews());
    // The table of values and the sections are not there yet to ask for their room.
    resize(sizeHint().expandedTo({0, roomyHeight}).boundedTo(screen()->availableSize()));
    showProgressOf(background_);

    connect(sizeChoice_, &QComboBox::activated, this, [this](int index) {
        if (index > Typed)
            size_.setSize(offeredSizes_[index - Typed - 1]);
        sizeChoice_->setCurrentIndex(index);
    });
    size_.onTyped([this] { sizeChoice_->setCurrentIndex(Typed); });
    connect(values_, &ValueTable::corrected, this, &FormDialog::edited);
    connect(sections_, &SectionStrip::sectionChosen, this, &FormDialog::edited);
    connect(source_, &SourceEdit::mended, this, &FormDialog::edited);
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

QWidget* ImportDialog::makeViews()
{
    auto* beside = new QSplitter;
    beside->setChildrenCollapsible(false);
    beside->addWidget(source_);
    beside->addWidget(preview_);

    auto* views = new QWidget;
    auto* column = new QVBoxLayout(views);
    column->setContentsMargins({});
    column->addWidget(sections_);
    column->addWidget(beside, 1);
    column->addWidget(notes_);
    return views;
}

ValueTable* ImportDialog::addValueTable()
{
    auto* table = new ValueTable;
    addRow(table);
    return table;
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
            .encoding = source_->isMended() ? QString() : encoding_->currentData().toString(),
            .section = sections_->chosen(),
            .radix = radixes[radix_->currentIndex()],
            .values = ReadOptions::Values(meaning_->currentIndex())};
}

void ImportDialog::refresh()
{
    setAcceptable(true);
    const Input input{source_->isMended() ? source_->toPlainText().toUtf8() : input_.bytes,
                      input_.path, options()};
    background_.request(
        [input, corrections = values_->corrections()](const Progress& progress) {
            return ImportReading::of({input.bytes, input.path, input.options, progress},
                                     corrections);
        },
        [this](const ImportReading& reading) { display(reading); },
        [this](const Error& error) { display({.remarks = error.text()}); });
}

void ImportDialog::display(const ImportReading& reading)
{
    project_ = reading.imported ? std::optional(reading.imported->project) : std::nullopt;
    offer(reading);
    if (project_)
        preview_->display(project_->dungeon);
    else
        preview_->displayMessage(reading.remarks);
    notes_->setText(project_ ? reading.remarks.section('\n', 0, mostNotesShown - 1) : QString());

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
void ImportDialog::offer(const ImportReading& reading)
{
    const QSignalBlocker quiet(this);
    const int sizeChoice = sizeChoice_->currentIndex();
    const bool showsSource = reading.isText && SourceEdit::canShow(input_.bytes);
    source_->setVisible(showsSource);
    if (showsSource)
        source_->display(input_.bytes, encoding_->currentData().toString());
    source_->pointOut(reading.faultyLine, reading.firstLine);
    sections_->display(reading.sections, reading.section);
    values_->display(reading.values);
    setRowShown(values_, !reading.values.isEmpty());
    setRowShown(encoding_, reading.isText && !input_.path.isEmpty() && !source_->isMended());
    setRowShown(radix_, reading.isText && !reading.isBare);
    setRowShown(layout_, reading.values.isEmpty());
    // The switches are hidden once the file itself has said otherwise.
    has_.setShown(!project_ || reading.isBare || project_->dungeon.options() == has_.options());
    if (std::exchange(offeredSizes_, reading.sizes) != reading.sizes) {
        sizeChoice_->setCurrentIndex(std::min<int>(sizeChoice, Typed));
        while (sizeChoice_->count() > Typed + 1)
            sizeChoice_->removeItem(Typed + 1);
        for (const QSize size : reading.sizes)
            sizeChoice_->addItem(QString("%1x%2").arg(size.width()).arg(size.height()));
    }
    if (project_ && sizeChoice == Automatic) {
        size_.setSize(project_->dungeon.size());
        sizeChoice_->setCurrentIndex(Automatic);
    }
}

} // namespace meikyu
