#include "views/editor/editor_window.h"

#include "model/base/text.h"
#include "model/core/objective.h"
#include "model/storage/mission_file.h"
#include "views/arena/balance_dialog.h"
#include "views/editor/board_gestures.h"
#include "views/editor/editor_panel.h"
#include "views/editor/mission_dialog.h"
#include "views/style/art.h"
#include "views/style/file_chooser.h"
#include "views/style/screen_reader.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QFileInfo>
#include <QPushButton>
#include <QToolBar>

namespace tf {

EditorWindow::EditorWindow(const Catalog &catalog, const GameUi &ui, const PublicSetup &setup,
                           const std::shared_ptr<const SeatView> &view, QWidget *parent)
    : QDialog(parent), m_catalog(catalog), m_ui(ui.createEditor(catalog)), m_editor(*m_ui.editor),
      m_status(plainLabel())
{
    setObjectName("editor");
    setWindowTitle(tr("Edit Position – %1").arg(setup.game->title));
    m_editor.open(setup, view);

    auto *middle = new QHBoxLayout;
    QWidget *board = createBoard(ui);
    middle->addWidget(board, 1);
    middle->addWidget(m_panel = new EditorPanel(m_ui));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(createToolBar());
    layout->addLayout(middle, 1);
    layout->addWidget(createFoot());

    connect(&m_editor, &Editor::draftChanged, this, [this] { m_isSaying = false; });
    connect(&m_editor, &Editor::changed, this, &EditorWindow::refresh);
    connect(&m_editor, &Editor::refused, this,
            [this](const QString &reason) { report(Error{reason}, {}); });
    refresh();
    board->setFocus();
    resizeWithinScreen(*this, (parent->size() - QSize(48, 48)).expandedTo({960, 580}));
}

EditorWindow::~EditorWindow()
{
    // They read the editor's models, which would otherwise go first.
    while (!children().isEmpty())
        delete children().last();
}

void EditorWindow::reject()
{
    if (m_editor.history.isClean()
        || confirms(*this, tr("Close the Editor?"),
                    tr("This position has not been saved or copied. Close it all the same?")))
        QDialog::reject();
}

QWidget *EditorWindow::createBoard(const GameUi &ui)
{
    QWidget *widget = m_ui.board;
    BoardView *board = m_ui.board;
    if (!board) {
        GamePage *page = ui.createPage(0);
        auto *unseenPanels = new QWidget(page);
        unseenPanels->hide();
        for (const GamePage::Panel &panel : page->createPanels())
            panel.widget->setParent(unseenPanels);
        Frame first = m_editor.frame();
        first.cause = Frame::Cause::NewMatch;
        page->present(first);
        connect(&m_editor, &Editor::draftChanged, page,
                [this, page] { page->present(m_editor.frame()); });
        widget = page;
        board = &page->board();
    }
    board->showMarks(m_editor.marks);
    new BoardGestures(*board, m_editor);
    return widget;
}

QWidget *EditorWindow::createToolBar()
{
    auto *bar = new QToolBar;
    bar->setIconSize({18, 18});
    bar->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    const auto add = [&](const char *icon, const QString &text, const QList<QKeySequence> &keys,
                         auto *receiver, auto slot) {
        QAction *action = bar->addAction(themedIcon(icon), text, receiver, slot);
        action->setObjectName(QString("editor.") + icon);
        action->setShortcuts(keys);
        action->setToolTip(QString("%1 (%2)").arg(
            action->iconText(), action->shortcut().toString(QKeySequence::NativeText)));
        return action;
    };
    add("open", tr("Open…"), {QKeySequence::Open}, this, &EditorWindow::openFile);
    add("save", tr("Save…"), {QKeySequence::Save}, this, &EditorWindow::save);
    bar->addSeparator();
    add("copy", tr("Copy"), {QKeySequence::Copy}, this, &EditorWindow::copy);
    add("paste", tr("Paste"), {QKeySequence::Paste}, this, &EditorWindow::paste);
    bar->addSeparator();
    QUndoStack *history = &m_editor.history;
    QAction *undo = add("undo", tr("Undo"), {QKeySequence::Undo}, history, &QUndoStack::undo);
    QAction *redo =
        add("redo", tr("Redo"), {tr("Ctrl+Shift+Z"), tr("Ctrl+Y")}, history, &QUndoStack::redo);
    connect(history, &QUndoStack::canUndoChanged, undo, &QAction::setEnabled);
    connect(history, &QUndoStack::canRedoChanged, redo, &QAction::setEnabled);
    undo->setEnabled(false);
    redo->setEnabled(false);
    bar->addSeparator();
    QLabel *keys = plainLabel(tr("Arrows select, Enter uses the tool, Shift+arrows move, Delete or "
                                 "a right-click erases, Page Down takes the next tool."),
                              "muted");
    keys->setFont(uiFont(0.88));
    keys->setContentsMargins(Theme::space, 0, Theme::space, 0);
    keys->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    keys->setWordWrap(true);
    bar->addWidget(keys);
    return bar;
}

QWidget *EditorWindow::createFoot()
{
    m_status->setObjectName("editorStatus");
    m_status->setWordWrap(true);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_status->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);

    auto *foot = new QFrame;
    foot->setObjectName("strip");
    auto *row = new QHBoxLayout(foot);
    row->setContentsMargins(12, Theme::space, 12, Theme::space);
    row->addWidget(m_status, 1);
    const auto add = [&](const QString &text, const std::function<void(const Setup &)> &use) {
        m_uses << new QPushButton(text);
        m_uses.last()->setAutoDefault(false);
        connect(m_uses.last(), &QPushButton::clicked, this, [this, use] { withSetup(use); });
        row->addWidget(m_uses.last());
    };
    if (m_ui.createGoalForm) {
        add(tr("Make a &Mission…"), [this](const Setup &setup) {
            if (const Status opened = missionDialog().openFor(setup); !opened)
                report(opened, {});
        });
    }
    add(tr("Test &Balance"), [this](const Setup &setup) { showBalanceTest(setup, *this); });
    add(tr("&Analyse"), [this](const Setup &setup) { emit analysisRequested(setup); });
    add(tr("&Play"), [this](const Setup &setup) { emit playRequested(setup); });
    m_uses.last()->setProperty("primary", true);
    return foot;
}

MissionDialog &EditorWindow::missionDialog()
{
    if (!m_missionDialog) {
        m_missionDialog = new MissionDialog(m_catalog, m_ui.createGoalForm(), this);
        connect(m_missionDialog, &MissionDialog::playRequested, this,
                &EditorWindow::missionRequested);
        connect(m_missionDialog, &MissionDialog::saved, this, [this](const QString &path) {
            m_editor.history.setClean();
            report({}, tr("Saved as %1.").arg(QFileInfo(path).fileName()));
        });
    }
    return *m_missionDialog;
}

void EditorWindow::refresh()
{
    const auto setup = m_editor.setup();
    for (QPushButton *button : std::as_const(m_uses)) {
        button->setEnabled(bool(setup));
        button->setToolTip(setup ? QString() : tr("Mend the position first."));
    }
    m_isSaying &= m_toolSaidWith == m_editor.tool();
    if (m_isSaying)
        return;
    const QString help = m_editor.tools().at(m_editor.tool()).help;
    say(setup ? (m_editor.remark() + u'\n' + help).trimmed() : setup.error().message, !setup);
}

void EditorWindow::say(const QString &text, bool isProblem)
{
    if (isProblem && m_status->text() != capitalized(text))
        announce(*m_status, text);
    m_status->setText(capitalized(text));
    m_status->setToolTip(plainToolTip(m_status->text()));
    setStyleProperty(*m_status, "role", isProblem ? "problem" : "");
}

void EditorWindow::report(const Status &status, const QString &success, const Warnings &warnings)
{
    m_isSaying = true;
    m_toolSaidWith = m_editor.tool();
    if (!status)
        say(status.error().message, true);
    else if (const auto setup = m_editor.setup(); !setup)
        say(tr("%1 It has a fault: %2")
                .arg(success, (QStringList{setup.error().message} + warnings).join("; ")),
            true);
    else
        say(warnings.isEmpty() ? success : warnings.join("; "), !warnings.isEmpty());
}

void EditorWindow::withSetup(const std::function<void(const Setup &)> &use)
{
    if (const auto setup = m_panel->seated(m_editor.setup()))
        use(*setup);
    else
        report(setup.error(), {});
}

void EditorWindow::copy()
{
    QApplication::clipboard()->setText(QString::fromUtf8(m_editor.text()));
    m_editor.history.setClean();
    report({}, tr("The position is on the clipboard, as text."));
}

void EditorWindow::paste()
{
    Warnings warnings;
    const Status read = m_editor.read(QApplication::clipboard()->text().toUtf8(), &warnings);
    report(read ? read : read.error().at(tr("cannot paste")), tr("The position was pasted."),
           warnings);
}

void EditorWindow::openFile()
{
    Warnings warnings;
    if (const auto path = chooseFileToOpen(*this, "*.json")) {
        const Status read = m_editor.load(*path, &warnings);
        if (read && m_ui.createGoalForm && isMissionFile(*path)) {
            if (const auto mission = loadMission(*path, m_catalog)) {
                missionDialog().adopt(*mission);
                m_panel->seat(Setup::forObjective(Objective::ofMission(*mission)).players());
            } else {
                warnings << mission.error().message;
            }
        }
        report(read, tr("Opened %1.").arg(QFileInfo(*path).fileName()), warnings);
    }
}

void EditorWindow::save()
{
    withSetup([this](const Setup &setup) {
        if (const auto path =
                chooseFileToSave(*this, QString("%1-position.%2").arg(setup.game->id, saveSuffix)))
            report(m_editor.save(setup, *path),
                   tr("Saved as %1.").arg(QFileInfo(*path).fileName()));
    });
}

} // namespace tf
