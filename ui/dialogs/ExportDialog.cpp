#include "ui/dialogs/ExportDialog.h"

#include "core/model/Hex.h"
#include "ui/dialogs/Attempt.h"
#include "ui/dialogs/Choices.h"
#include "ui/dialogs/FileChoosers.h"
#include "ui/dialogs/LayoutDialog.h"
#include "ui/dialogs/OutputView.h"
#include "ui/dialogs/PathField.h"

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

ExportDialog::ExportDialog(const Dungeon& dungeon, const QString& basePath, QWidget* parent)
    : FormDialog(dungeon.exports().game ? Tr::tr("Export Game") : Tr::tr("Export"),
                 Tr::tr("Export"), parent),
      dungeon_(dungeon), notes_(makeNote("notes")), output_(new OutputView),
      copy_(addButton("copy", Tr::tr("&Copy")))
{
    addFields(basePath);
    auto* result = new QWidget;
    auto* column = new QVBoxLayout(result);
    column->setContentsMargins({});
    column->addWidget(output_, 1);
    column->addWidget(notes_);

    showProgressOf(background_);
    connect(copy_, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(output_->clipboardText()); });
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
    const ExportSettings& exports = dungeon_.exports();
    format_ = addChoice("format", Tr::tr("&Format:"));
    for (const Format& each : allFormats()) {
        if (exports.game ? each.suitsGames()
                         : &each != &projectFormat() && !each.has(Format::GameOnly))
            format_->addItem(Tr::tr(each.name), each.id);
    }
    format_->setCurrentIndex(std::max(0, format_->findData(exports.format)));

    path_ = new PathField("path", QFileInfo(basePath).dir(), [this](const QString& path) {
        return confirmedPath_ =
                   chooseFileToSave(this, Tr::tr("Export"), path,
                                    {fileFilter(Tr::tr(format().name), format().extension)});
    });
    path_->setPath(exports.path.isEmpty() ? basePath + '.' + format().extension : exports.path);
    addRow(Tr::tr("F&ile:"), path_);
    if (format().id != exports.format)
        matchExtensionToFormat();

    address_ = addText("address", Tr::tr("&Address:"), toHex(exports.address, 4));
    layout_ = addChoice("layout", Tr::tr("&Layout:"));
    offerLayouts(*layout_, exports.customLayout, exports.layout);
    connect(addButton("editLayout", Tr::tr("Custo&m Layout…")), &QPushButton::clicked, this,
            &ExportDialog::editLayout);
    floors_ = addChoice("floors", Tr::tr("Fl&oors:"), {Tr::tr("All floors")});
    for (int floor = 0; floor < dungeon_.floorCount(); ++floor)
        floors_->addItem(floorLabel(floor));
    floors_->setCurrentIndex(exports.onlyFloor.value_or(-1) + 1);
    packed_ = addSwitch("packed", Tr::tr("Pack the floors"), exports.packed);
    firstLine_ =
        addNumber("firstLine", Tr::tr("First li&ne:"), exports.firstLine, 0, maxLineNumber);
    lineStep_ = addNumber("lineStep", Tr::tr("Line &step:"), exports.lineStep, 1, maxLineNumber);
    addTapeFields(basePath);
}

void ExportDialog::addTapeFields(const QString& basePath)
{
    const ExportSettings& exports = dungeon_.exports();
    program_ = new PathField("program", QFileInfo(basePath).dir(), [this](const QString& path) {
        return QFileDialog::getOpenFileName(this, Tr::tr("BASIC Program"), path);
    });
    program_->setPath(exports.programPath);
    connect(program_, &PathField::edited, this, &FormDialog::edited);
    addRow(Tr::tr("&Program:"), program_);
    encoding_ = addChoice("encoding", Tr::tr("&Encoding:"));
    offerEncodings(*encoding_, exports.programEncoding);
    tapeName_ = addText("tapeName", Tr::tr("Name on &tape:"), exports.tapeName);
}

void ExportDialog::editLayout()
{
    std::optional<Layout>& custom = dungeon_.editExports().customLayout;
    LayoutDialog dialog(custom.value_or(Layout::standard()), this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    custom = dialog.customLayout();
    offerLayouts(*layout_, custom, *custom);
}

ExportSettings ExportDialog::settings() const
{
    ExportSettings exports = dungeon_.exports();
    exports.format = format().id;
    exports.path = path_->path();
    exports.address = parseAddress(address_->text());
    exports.layout = chosenLayout(*layout_);
    exports.onlyFloor =
        floors_->currentIndex() > 0 ? std::optional(floors_->currentIndex() - 1) : std::nullopt;
    exports.packed = packed_->isChecked();
    exports.firstLine = firstLine_->value();
    exports.lineStep = lineStep_->value();
    exports.programPath = program_->path();
    exports.programEncoding = encoding_->currentData().toString();
    exports.tapeName = tapeName_->text();
    return exports;
}

void ExportDialog::accept()
{
    const bool complete = attempt(this, [this] {
        if (settings().path.isEmpty())
            throw Error(Tr::tr("Give the name of the file to write."));
    });
    // The last export may be replaced unasked, but only by the same format: a starter may have been
    // edited since.
    const bool isRepeat =
        path_->path() == dungeon_.exports().path && format().id == dungeon_.exports().format;
    if (complete
        && (isRepeat || path_->path() == confirmedPath_ || mayReplace(this, path_->path())))
        FormDialog::accept();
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

void ExportDialog::refresh()
{
    for (QWidget* field : {firstLine_, lineStep_})
        setRowShown(field, format().has(Format::Numbered));
    setRowShown(packed_, format().has(Format::Packable));
    setRowShown(program_, format().has(Format::Tape));
    for (QWidget* field : QList<QWidget*>{encoding_, tapeName_})
        setRowShown(field, format().has(Format::Tape) && !program_->path().isEmpty());
    copy_->setEnabled(false);
    setAcceptable(true);
    try {
        Dungeon dungeon = dungeon_;
        dungeon.editExports() = settings();
        background_.request([dungeon] { return exportDungeon(dungeon); },
                            [this](const Output& output) { showOutput(output); },
                            [this](const Error& error) { showError(error); });
    } catch (const Error& error) {
        background_.abandon();
        showError(error);
    }
}

void ExportDialog::showOutput(const Output& output)
{
    output_->display(output.bytes, format().has(Format::Text));
    notes_->setText(
        (QStringList(Tr::tr("File size: %1 bytes").arg(output.bytes.size())) + output.notes)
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
