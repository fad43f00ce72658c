#include "views/analysis/analysis_window.h"

#include "model/base/text.h"
#include "views/analysis/lines_strip.h"
#include "views/analysis/variation_list.h"
#include "views/board/board_view.h"
#include "views/play/panel_docks.h"
#include "views/style/art.h"
#include "views/style/screen_reader.h"
#include "views/style/widgets.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QStatusBar>
#include <QToolButton>

namespace tf {

AnalysisWindow::AnalysisWindow(AnalysisBoard &board, const GameUi &ui, QWidget *parent)
    : QMainWindow(parent), m_board(board), m_best(board), m_page(ui.createPage(0)),
      m_status(plainLabel())
{
    const Game &game = *board.setup().game;
    setObjectName("analysis");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Analysis – %1").arg(game.title));

    auto *middle = new QWidget;
    auto *column = new QVBoxLayout(middle);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_page, 1);
    if (game.coach->findsLines())
        column->addWidget(createLinesStrip(m_best, board));
    setCentralWidget(middle);
    resizeWithinScreen(*this, (parent->size() - QSize(48, 48)).expandedTo({960, 580}));

    const QString layoutName = "analysis." + game.id;
    m_page->setHistory(board.history());
    m_docks = std::make_unique<PanelDocks>(
        *this, GamePage::Panel{"variations", tr("Variations"), Qt::RightDockWidgetArea,
                               createVariationList(board, createControls()), 3});
    m_docks->add(layoutName, m_page->createPanels());
    m_docks->showFor(layoutName);
    createStatusBar();
    connectPage();
    m_page->setFocus();
}

AnalysisWindow::~AnalysisWindow()
{
    m_docks.reset(); // The panels read the page's models, and the strip reads the lines.
    delete takeCentralWidget();
}

QList<QAction *> AnalysisWindow::createControls()
{
    const auto add = [this](const char *icon, const QString &text, const QKeySequence &keys,
                            auto handler) {
        QAction *action = addAction(themedIcon(icon), text, keys, this, handler);
        action->setObjectName(QString("analysis.") + icon);
        action->setToolTip(QString("%1 (%2)").arg(text, keys.toString(QKeySequence::NativeText)));
        return action;
    };
    QAction *start = add("to-start", tr("To the Start"), tr("Alt+Home"),
                         [this] { m_board.goTo(Variations::root); });
    QAction *back =
        add("step-back", tr("Step Back"), tr("Alt+Left"), [this] { m_board.stepBack(); });
    QAction *forward =
        add("step-forward", tr("Step Forward"), tr("Alt+Right"), [this] { m_board.stepForward(); });
    QAction *end =
        add("move-now", tr("To the End of the Line"), tr("Alt+End"), [this] { m_board.goToEnd(); });
    QAction *promote =
        add("branch", tr("Make This the Main Line"), tr("Alt+Up"), [this] { m_board.promote(); });
    QAction *remove =
        add("erase", tr("Delete From Here On"), tr("Alt+Del"), [this] { m_board.remove(); });
    back->setShortcuts({back->shortcut(), QKeySequence::Undo});
    addAction(tr("Close"), QKeySequence(tr("Ctrl+W")), this, &QWidget::close);

    const auto refresh = [=, this] {
        for (QAction *action : {start, back, promote, remove})
            action->setEnabled(m_board.node() != Variations::root);
        for (QAction *action : {forward, end})
            action->setEnabled(m_board.canStepForward());
    };
    connect(&m_board, &Client::frameChanged, this, refresh);
    refresh();
    return {start, back, forward, end, promote, remove};
}

void AnalysisWindow::createStatusBar()
{
    auto *typed = new QLineEdit;
    typed->setObjectName("analysisLine");
    typed->setAccessibleName(tr("Type an action"));
    typed->setPlaceholderText(tr("Type %1…").arg(m_board.setup().game->sampleActions));
    typed->setFixedWidth(fontMetrics().height() * 13);
    connect(typed, &QLineEdit::returnPressed, this,
            [this, typed] { m_board.submit(request::Play{typed->text()}); });
    connect(&m_board, &Client::accepted, typed, &QLineEdit::clear);
    addAction(typed->accessibleName(), QKeySequence(tr("Ctrl+L")), typed,
              qOverload<>(&QWidget::setFocus));

    m_status->setObjectName("analysisStatus");
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setContentsMargins(Theme::space, 2, Theme::space, 2);
    statusBar()->addPermanentWidget(m_status, 1);
    for (QAction *action : m_page->actions())
        statusBar()->addPermanentWidget(actionButton(action));
    QAction *edit = addAction(themedIcon("edit"), tr("Edit Position"), QKeySequence(tr("F6")), this,
                              &AnalysisWindow::editorRequested);
    statusBar()->addPermanentWidget(actionButton(edit, Qt::ToolButtonTextBesideIcon));
    statusBar()->addPermanentWidget(typed);
}

void AnalysisWindow::connectPage()
{
    const auto play = [this](const QString &action) { m_board.submit(request::Play{action}); };
    connect(m_page, &GamePage::actionProposed, this, play);
    connect(m_page, &GamePage::actionProposedUntilEvent, this, play);
    connect(m_page, &GamePage::refused, this, &AnalysisWindow::complain);
    connect(m_page, &GamePage::promptChanged, this, &AnalysisWindow::describePosition);
    connect(&m_board, &Client::refused, this, &AnalysisWindow::complain);
    connect(&m_board, &Client::frameChanged, m_page, &GamePage::present);
    m_page->board().showMarks(m_best.marks);
    Frame first = m_board.frame();
    first.cause = Frame::Cause::NewMatch;
    m_page->present(first);
}

void AnalysisWindow::describePosition()
{
    const Frame &frame = m_board.frame();
    m_status->setText(
        frame.outcome
            ? frame.outcome->reason
            : tr("%1 to move. %2").arg(frame.seats[*frame.toMove].name, m_page->prompt()));
    setStyleProperty(*m_status, "role", "");
}

void AnalysisWindow::complain(const QString &reason)
{
    m_status->setText(capitalized(reason));
    setStyleProperty(*m_status, "role", "problem");
    announce(*m_status, reason);
}

} // namespace tf
