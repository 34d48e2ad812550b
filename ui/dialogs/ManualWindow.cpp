#include "ui/dialogs/ManualWindow.h"

#include "ui/story/Languages.h"

#include <QBoxLayout>
#include <QImage>
#include <QPushButton>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBlockFormat>
#include <QTextBrowser>
#include <QTextCharFormat>
#include <QTextCursor>
#include <QTextDocument>
#include <QUrl>
#include <QWidget>

namespace meikyu {
namespace {

constexpr int widestPicture = 760;

/// What a link to a heading has after its #, as on GitHub.
QString anchorOf(const QString& heading)
{
    static const QRegularExpression punctuation(R"([^\w\- ])",
                                                QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

class Browser : public QTextBrowser {
protected:
    QVariant loadResource(int type, const QUrl& name) override
    {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        const QImage picture = QImage::fromData(resource.toByteArray());
        return picture.width() > widestPicture
                 ? picture.scaledToWidth(widestPicture, Qt::SmoothTransformation)
                 : picture;
    }

    /// Qt's Markdown gives headings no anchors, and little room.
    void doSetSource(const QUrl& url, QTextDocument::ResourceType /*type*/) override
    {
        constexpr int roomAboveHeading = 14;
        QTextBrowser::doSetSource(url, QTextDocument::MarkdownResource);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextBlockFormat format = block.blockFormat();
            if (format.headingLevel() == 0)
                continue;
            QTextCursor cursor(block);
            format.setTopMargin(roomAboveHeading);
            cursor.setBlockFormat(format);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({anchorOf(block.text())});
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(anchor);
        }
        scrollToAnchor(url.fragment());
    }
};

} // namespace

ManualWindow::ManualWindow(QWidget* parent) : QDialog(parent)
{
    constexpr int pageMargin = 20;
    setWindowTitle(Tr::tr("Manual"));
    auto* browser = new Browser;
    browser->document()->setDocumentMargin(pageMargin);
    browser->setSource(QUrl(usersLanguage() == Story::Language::Kana ? "qrc:/docs/ja/README.md"
                                                                     : "qrc:/docs/README.md"));

    auto* buttons = new QHBoxLayout;
    const auto addButton = [&](const QString& text, void (QTextBrowser::*go)()) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, browser, go);
        buttons->addWidget(button);
        return button;
    };
    QPushButton* back = addButton(Tr::tr("&Back"), &QTextBrowser::backward);
    back->setEnabled(false);
    connect(browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    addButton(Tr::tr("&Contents"), &QTextBrowser::home);
    buttons->addStretch();

    auto* column = new QVBoxLayout(this);
    column->addLayout(buttons);
    column->addWidget(browser);
    resize(widestPicture + 5 * pageMargin, 640);
    browser->setFocus();
}

} // namespace meikyu
