#include "views/shell/help_dialogs.h"

#include "model/base/language.h"
#include "model/base/text.h"
#include "model/items/text_table_model.h"
#include "model/storage/files.h"
#include "views/style/art.h"
#include "views/style/widgets.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QTableView>

#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace tf {
namespace {

/// Qt sets Markdown tight, with heavy tables.
void loosen(QTextDocument &document)
{
    document.setDocumentMargin(3 * Theme::space);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        if (cursor.currentTable())
            continue;
        format.setTopMargin(format.headingLevel() > 1 ? 3 * Theme::space : 4);
        format.setBottomMargin(block.textList() ? 4 : Theme::space);
        cursor.setBlockFormat(format);
    }
    for (QTextFrame *frame : document.rootFrame()->childFrames()) {
        auto *table = qobject_cast<QTextTable *>(frame);
        if (!table)
            continue;
        QTextTableFormat format = table->format();
        format.setBorderCollapse(true);
        format.setBorderBrush(theme().border);
        format.setCellPadding(6);
        format.setTopMargin(Theme::space);
        format.setBottomMargin(Theme::space);
        table->setFormat(format);
    }
}

} // namespace

void showHowToPlay(const Game &game, QWidget &window)
{
    auto *page = new QTextBrowser;
    page->setOpenLinks(false);
    const auto translated = readFile(findTranslation(game.id, "md"));
    page->setMarkdown(translated ? *translated : *readFile(":/help/" + game.id + ".md"));
    loosen(*page->document());
    showSheet(window, "help." + game.id, Tr::tr("How to Play %1").arg(game.title), page,
              {740, 600});
}

void showShortcuts(QMainWindow &window, const QList<QStringList> &boardKeys)
{
    QList<QStringList> rows = boardKeys;
    for (const QAction *menu : window.menuBar()->actions()) {
        for (const QAction *action : menu->menu()->actions()) {
            if (!action->shortcut().isEmpty())
                rows << QStringList{action->shortcut().toString(QKeySequence::NativeText),
                                    action->text().remove(u'&').remove(u'…')};
        }
    }
    rows << QStringList{Tr::tr("Tab"), Tr::tr("Go on to the next button or panel")};
    auto *keys = new TextTableModel({Tr::tr("Keys"), Tr::tr("Command")});
    keys->setRows(rows);
    keys->setParent(&showSheet(window, "shortcuts", Tr::tr("Keyboard Shortcuts"),
                               plainTable(*keys, Tr::tr("Keyboard shortcuts")), {600, 600}));
}

void showAbout(const Catalog &catalog, QWidget &window)
{
    QStringList paragraphs{Tr::tr("Three Fronts %1").arg(QCoreApplication::applicationVersion()),
                           Tr::tr("Turn-based strategy games against a friend or an honest bot.")};
    for (const Game &game : catalog.games)
        paragraphs << game.credit;
    paragraphs << Tr::tr("Free software under the MIT licence, built with Qt %1.").arg(qVersion());

    auto *box = new QMessageBox(QMessageBox::NoIcon, Tr::tr("About Three Fronts"),
                                paragraphs.join("\n\n"), QMessageBox::Close, &window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setIconPixmap(logoIcon().pixmap(QSize(64, 64), window.devicePixelRatio()));
    box->open();
}

} // namespace tf
