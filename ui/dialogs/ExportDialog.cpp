#include "ui/dialogs/ExportDialog.h"

#include "core/base/Hex.h"
#include "core/formats/InLegend.h"
#include "core/formats/Paths.h"
#include "core/formats/Write.h"
#include "core/pc8001/basic/Tokeniser.h"
#include "ui/dialogs/Attempt.h"
#include "ui/dialogs/Choices.h"
#include "ui/dialogs/FileChoosers.h"
#include "ui/dialogs/LayoutDialog.h"
#include "ui/dialogs/LegendDialog.h"
#include "ui/dialogs/OutputView.h"
#include "ui/dialogs/PathField.h"
#include "ui/views/Scroller.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace meikyu {

using pc8001::maxLineNumber;

ExportDialog::ExportDialog(const Project& project, const Target& target, Home home,
                           const QString& basePath, QWidget* parent)
    : FormDialog(target.game ? Tr::tr("Export Game") : Tr::tr("Export"), Tr::tr("Export"), parent),
      project_(project), target_(target), home_(std::move(home)), notes_(makeNote("notes")),
      output_(new OutputView), copy_(addButton("copy", Tr::tr("&Copy")))
{
    addFields(basePath);
    auto* result = new QWidget;
    results_ = new QVBoxLayout(result);
    results_->setContentsMargins({});
    results_->addWidget(output_, 1);
    results_->addWidget(new Scroller(notes_));

    showProgressOf(background_);
    connect(copy_, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(
            format().has(Format::Tape) ? instructions_ : output_->clipboardText());
    });
    connect(format_, &QComboBox::currentIndexChanged, this, &ExportDialog::matchExtensionToFormat);
    connect(path_, &PathField::edited, this, &ExportDialog::matchFormatToExtension);
    connect(path_, &PathField::edited, this, &FormDialog::edited);
    connect(this, &FormDialog::edited, this, &ExportDialog::refresh);
    refresh();
    // Last, so that the dialog is sized for only the fields that this format shows.
    setPreview(result);
}

void ExportDialog::addFields(const QString& basePath)
{

    format_ = addChoice("format", Tr::tr("&Format:"));
    for (const Format& each : allFormats()) {
        if (target_.game ? each.suitsGames() : !each.has(Format::GameOnly))
            format_->addItem(Tr::tr(each.name), each.id);
    }
    format_->setCurrentIndex(std::max(0, format_->findData(target_.format)));

    path_ = new PathField("path", QFileInfo(basePath).dir(), [this](const QString& path) {
        return chooseFileToSave(this, Tr::tr("Export"), path,
                                {fileFilter(Tr::tr(format().name), format().extension)},
                                Replacing::CallerAsks);
    });
    path_->setPath(target_.path.isEmpty() ? basePath + '.' + format().extension : target_.path);
    addRow(Tr::tr("F&ile:"), path_);
    if (format().id != target_.format)
        matchExtensionToFormat();

    engine_ = addChoice("engine", Tr::tr("&Runs on:"),
                        {Tr::tr("An N-BASIC program"), Tr::tr("Meikyu's engine")});
    engine_->setCurrentIndex(int(target_.engine.value_or(usualEngineFor(project_.dungeon))));
    startsItself_ =
        addSwitch("startsItself", Tr::tr("The tape starts itself"), target_.startsItself);
    address_ = addText("address", Tr::tr("&Address:"), toHex(target_.address, 4));
    legend_ = addChoice("legend", Tr::tr("&Values:"));
    legend_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    offerLegends(target_.legend);
    connect(legend_, &QComboBox::activated, this, [this](int index) {
        if (index == legends_.size())
            editLegend();
        else
            target_.legend = legends_[index];
    });
    layout_ = addChoice("layout", Tr::tr("&Layout:"));
    offerLayouts(*layout_, target_.customLayout, target_.layout);
    editLayout_ = addButton("editLayout", Tr::tr("Custo&m Layout…"));
    connect(editLayout_, &QPushButton::clicked, this, &ExportDialog::editLayout);
    floors_ = addChoice("floors", Tr::tr("Fl&oors:"), {Tr::tr("All floors")});
    for (int floor = 0; floor < project_.dungeon.floorCount(); ++floor)
        floors_->addItem(floorLabel(floor));
    floors_->setCurrentIndex(target_.onlyFloor.value_or(-1) + 1);
    packed_ = addSwitch("packed", Tr::tr("Pack the floors"), target_.packed);
    kana_ = addSwitch("kana", Tr::tr("Messages in kana"), target_.kana);
    firstLine_ =
        addNumber("firstLine", Tr::tr("First li&ne:"), target_.firstLine, 0, maxLineNumber);
    lineStep_ = addNumber("lineStep", Tr::tr("Line &step:"), target_.lineStep, 1, maxLineNumber);
    addTapeFields(basePath);
}

void ExportDialog::addTapeFields(const QString& basePath)
{

    program_ = new PathField("program", QFileInfo(basePath).dir(), [this](const QString& path) {
        return QFileDialog::getOpenFileName(this, Tr::tr("BASIC Program"), path);
    });
    program_->setPath(target_.programPath);
    connect(program_, &PathField::edited, this, &FormDialog::edited);
    addRow(Tr::tr("&Program:"), program_);
    encoding_ = addChoice("encoding", Tr::tr("&Encoding:"));
    offerEncodings(*encoding_, target_.programEncoding);
    tapeName_ = addText("tapeName", Tr::tr("Name on &tape:"), target_.tapeName);
}

void ExportDialog::editLayout()
{
    std::optional<Layout>& custom = target_.customLayout;
    LayoutDialog dialog(custom.value_or(Layout::standard()), this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    custom = dialog.customLayout();
    offerLayouts(*layout_, custom, *custom);
}

/// Meikyu's bytes, the imported map's values, the target's own, and last an item to edit them.
void ExportDialog::offerLegends(const Legend& current)
{
    legends_ = {Legend()};
    QStringList names{Tr::tr("Meikyu's own")};
    if (const Legend imported = offeredLegendOf(project_); !imported.isEmpty()) {
        legends_ << imported;
        names << Tr::tr("As imported: %1").arg(imported.withoutSpares().text());
    }
    if (!legends_.contains(current)) {
        legends_ << current;
        names << current.text();
    }
    legend_->clear();
    legend_->addItems(names << Tr::tr("The game's own…"));
    legend_->setCurrentIndex(int(legends_.indexOf(current)));
}

void ExportDialog::editLegend()
{
    Legend& legend = target_.legend;
    // With no values yet, it begins from the imported map's, or else from the simplest.
    LegendDialog dialog(legend.isEmpty() ? legends_.value(1, Legend::parse("wall=1,*=0")) : legend,
                        this);
    if (dialog.exec() == QDialog::Accepted)
        legend = dialog.legend();
    offerLegends(legend);
}

Target ExportDialog::target() const
{
    Target result = target_;
    result.legend = legends_.value(legend_->currentIndex(), target_.legend);
    result.format = format().id;
    result.path = path_->path();
    result.address = pc8001::parseAddress(address_->text());
    result.layout = chosenLayout(*layout_);
    result.onlyFloor =
        floors_->currentIndex() > 0 ? std::optional(floors_->currentIndex() - 1) : std::nullopt;
    result.packed = packed_->isChecked();
    result.kana = kana_->isChecked();
    // A target that has made no choice goes on following the story.
    if (const auto engine = GameEngine(engine_->currentIndex());
        result.engine || engine != usualEngineFor(project_.dungeon))
        result.engine = engine;
    result.startsItself = startsItself_->isChecked();
    result.firstLine = firstLine_->value();
    result.lineStep = lineStep_->value();
    result.programPath = program_->path();
    result.programEncoding = encoding_->currentData().toString();
    result.tapeName = tapeName_->text();
    return result;
}

void ExportDialog::accept()
{
    bool allowed = false;
    attempt(this, [&] { allowed = mayWrite(target()); });
    if (allowed)
        FormDialog::accept();
}

bool ExportDialog::mayWrite(const Target& chosen)
{
    const QString& path = chosen.path;
    if (path.isEmpty())
        throw Error(Tr::tr("Give the name of the file to write."));
    checkMayWrite(chosen, project_, home_.projectPath);
    if (wouldLoseAFile(path, home_))
        return mayExportTo(this, {path}, {});
    // A folder that the user has just chosen needs no question, but one that came with the project
    // does.
    const bool cameWithProject =
        !target_.path.isEmpty() && realFolderOf(path) == realFolderOf(target_.path);
    return !cameWithProject || !isAwayFromHome(path, home_) || home_.receipts.vouchFor(target_.path)
        || mayExportTo(this, {}, {path});
}

const Format& ExportDialog::format() const
{
    return formatNamed(format_->currentData().toString());
}

void ExportDialog::matchExtensionToFormat()
{
    const QFileInfo file(path_->path());
    if (!file.fileName().isEmpty() && file.suffix().toLower() != format().extension)
        path_->setPath(file.dir().filePath(file.completeBaseName() + '.' + format().extension));
}

void ExportDialog::matchFormatToExtension()
{
    const QString extension = QFileInfo(path_->path()).suffix().toLower();
    for (int index = 0; index < format_->count() && extension != format().extension; ++index) {
        if (extension == formatNamed(format_->itemData(index).toString()).extension)
            format_->setCurrentIndex(index);
    }
}

void ExportDialog::showFieldsInUse()
{
    const bool isTape = format().has(Format::Tape);
    const bool usesEngine = engineOf({.format = format().id,
                                      .game = target_.game,
                                      .engine = GameEngine(engine_->currentIndex())},
                                     project_.dungeon)
                         == GameEngine::Z80;
    const bool hasProgram = isTape && !program_->path().isEmpty();
    const bool takesLegend = format().has(Format::TakesLegend) && !target_.game;
    const bool hasLayout =
        (!takesLegend || legend_->currentIndex() <= 0) && &format() != findFormat("tmx");
    setRowShown(engine_, target_.game && isTape);
    setRowShown(startsItself_, usesEngine && isTape);
    editLayout_->setVisible(hasLayout && !usesEngine);
    // The engine is not offered single floors, but one that is chosen already still counts.
    setRowShown(floors_, !usesEngine || floors_->currentIndex() > 0);
    // The engine has none of these choices.
    const QList<std::pair<QWidget*, bool>> fields{{address_, true},
                                                  {firstLine_, format().has(Format::Numbered)},
                                                  {lineStep_, format().has(Format::Numbered)},
                                                  {legend_, takesLegend},
                                                  {layout_, hasLayout},
                                                  {packed_, format().has(Format::Packable)},
                                                  {kana_, target_.game && !hasProgram},
                                                  {program_, isTape},
                                                  {encoding_, hasProgram},
                                                  {tapeName_, hasProgram}};
    for (const auto& [field, isShown] : fields)
        setRowShown(field, isShown && !usesEngine);
}

void ExportDialog::refresh()
{
    showFieldsInUse();
    copy_->setText(format().has(Format::Tape) ? Tr::tr("&Copy the Instructions") : Tr::tr("&Copy"));
    // What to type matters more than a tape's bytes.
    results_->setStretch(1, int(format().has(Format::Tape)));
    copy_->setEnabled(false);
    setAcceptable(true);
    try {
        background_.request(
            [dungeon = project_.dungeon, chosen = target()](const Progress& progress) {
                return write(dungeon, chosen, progress);
            },
            [this](const Output& output) { showOutput(output); },
            [this](const Error& error) { showError(error); });
    } catch (const Error& error) {
        background_.abandon();
        showError(error);
    }
}

void ExportDialog::showOutput(const Output& output)
{
    instructions_ = output.instructions;
    output_->display(output.bytes, format().has(Format::Text));
    notes_->setText(
        (QStringList(Tr::tr("File size: %1 bytes").arg(output.bytes.size())) + output.allNotes())
            .join('\n'));
    copy_->setEnabled(true);
}

void ExportDialog::showError(const Error& error)
{
    output_->display({}, true);
    notes_->setText("⚠ " + error.text());
    setAcceptable(false);
}

} // namespace meikyu
