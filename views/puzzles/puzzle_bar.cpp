#include "views/puzzles/puzzle_bar.h"

#include "model/base/text.h"
#include "views/puzzles/puzzle_list.h"
#include "views/puzzles/puzzle_record.h"
#include "views/style/art.h"
#include "views/style/screen_reader.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>

using namespace std::chrono_literals;

namespace tf {

PuzzleBar::PuzzleBar(PuzzleRun &run, const Client &client)
    : m_run(run), m_client(client), m_score(headingLabel({}, 1.5)),
      m_heading(headingLabel({}, 1.05)), m_detail(plainLabel()),
      m_variation(plainLabel({}, "muted")), m_copy(new QPushButton),
      m_hint(new QPushButton(tr("Hi&nt"))), m_retry(new QPushButton(tr("Try &Again"))),
      m_next(new QPushButton), m_hub(new QPushButton)
{
    setObjectName("puzzle");
    setProperty("compact", true);
    m_score->setObjectName("puzzleScore");
    m_heading->setObjectName("puzzleHeading");
    m_detail->setObjectName("puzzleDetail");
    m_variation->setObjectName("puzzleVariation");
    m_variation->setFont(uiFont(0.88));
    for (QLabel *label : {m_detail, m_variation}) {
        label->setWordWrap(true);
        label->setAlignment(Qt::AlignTop);
    }
    for (QLabel *label : {m_heading, m_detail, m_variation})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_retry->setProperty("primary", true);
    m_hint->setToolTip(tr(
        "First a nudge, and then the action. The puzzle then counts as failed for your rating."));
    const auto asIcon = [](QPushButton *button, const char *icon, const QString &name) {
        button->setObjectName(QString("puzzleBar.") + icon);
        button->setIcon(themedIcon(icon));
        button->setAccessibleName(name);
        button->setToolTip(name);
    };
    asIcon(m_copy, "copy", tr("Copy the puzzle's id"));
    asIcon(m_hub, "puzzle", tr("More puzzles"));

    auto *head = new QHBoxLayout;
    head->setSpacing(6);
    head->addWidget(m_score);
    head->addWidget(m_heading, 1);
    for (QPushButton *button : {m_hint, m_retry, m_next, m_copy, m_hub}) {
        button->setFocusPolicy(Qt::TabFocus);
        head->addWidget(button);
    }
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(2 * Theme::space, 4, Theme::space, 4);
    layout->setSpacing(2);
    layout->addLayout(head);
    layout->addWidget(m_detail);
    layout->addWidget(m_variation);

    connect(m_hint, &QPushButton::clicked, &run, &PuzzleRun::requestHint);
    connect(m_retry, &QPushButton::clicked, &run, &PuzzleRun::retry);
    connect(m_next, &QPushButton::clicked, &run, &PuzzleRun::startAnother);
    connect(m_hub, &QPushButton::clicked, this, [this] { showPuzzleList(m_run, *window()); });
    connect(m_copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_run.puzzle()->id);
        m_copy->setIcon(themedIcon("done"));
        announce(*this, tr("Copied %1.").arg(m_run.puzzle()->id));
    });
    connect(&run, &PuzzleRun::changed, this, &PuzzleBar::refresh);
    connect(&client, &Client::opened, this, &PuzzleBar::refresh);
    connect(&client, &Client::frameChanged, this,
            [this](const Frame &frame) { m_hint->setEnabled(frame.awaitsHuman); });
    m_ticker.setInterval(200ms);
    connect(&m_ticker, &QTimer::timeout, this, &PuzzleBar::showScore);
    hide();
}

void PuzzleBar::refresh()
{
    const Puzzle *puzzle = m_run.puzzle();
    // Not yet over the start page, which it would make taller than the window.
    setVisible(puzzle && m_client.hasGame());
    showScore();
    if (!puzzle) {
        m_spoken.clear();
        return;
    }
    showButtons();
    setStyleProperty(*this, "failed", m_run.verdict().state == Verdict::State::Failed);
    m_heading->setText(heading());
    m_heading->setToolTip(plainToolTip(heading()));
    m_detail->setText(detail());
    m_variation->setText(puzzle->puzzler().variation(*puzzle));
    m_variation->setVisible(!m_variation->text().isEmpty());
    fitDetail();

    // Two puzzles of a Storm may well have the same words.
    if (const QString news = puzzle->id + heading(); std::exchange(m_spoken, news) != news)
        announce(*this, QStringList{heading(), detail(), m_variation->text()}.join(u' ').trimmed());
}

void PuzzleBar::showButtons()
{
    const Verdict::State state = m_run.verdict().state;
    const PuzzleRush *rush = m_run.rush();
    const bool isRushing = rush && !rush->isOver();
    const bool isDone = rush ? rush->isOver() : state == Verdict::State::Solved;
    m_hint->setVisible(state == Verdict::State::Open && !rush);
    m_retry->setVisible(state == Verdict::State::Failed && !isRushing);
    setStyleProperty(*m_retry, "primary", !rush);
    m_next->setVisible(m_run.hasAnother());
    if (rush && isDone)
        m_next->setText(tr("Ne&xt %1").arg(PuzzleRush::nameOf(rush->kind())));
    else
        m_next->setText(isDone ? tr("Ne&xt Puzzle") : tr("Ski&p"));
    setStyleProperty(*m_next, "primary", isDone);
    m_copy->setVisible(!rush && m_run.puzzle()->blunder.isEmpty());
    m_copy->setIcon(themedIcon("copy"));
}

void PuzzleBar::showScore()
{
    const PuzzleRush *rush = m_run.rush();
    const bool isRushing = rush && !rush->isOver();
    const bool isTimed = isRushing && rush->kind() == PuzzleRush::Kind::Storm;
    m_score->setVisible(isRushing);
    if (!isTimed)
        m_ticker.stop();
    else if (!m_ticker.isActive())
        m_ticker.start();
    if (!isRushing)
        return;

    const auto left = std::chrono::ceil<std::chrono::seconds>(rush->timeLeft());
    const QString clock = QTime(0, 0).addSecs(int(left.count())).toString("m:ss");
    m_score->setText(isTimed ? tr("%1 · %2 solved").arg(clock).arg(rush->score())
                             : tr("Streak %1").arg(rush->score()));
    m_score->setContentsMargins(0, 0, Theme::space, 0);
    const bool isLate = isTimed && left <= 30s;
    if (std::exchange(m_hasWarnedOfTime, isLate) == isLate)
        return;
    setStyleProperty(*m_score, "role", isLate ? "problem" : "");
    if (isLate)
        announce(*this, tr("%n second(s) left.", nullptr, int(left.count())));
}

/// It keeps two lines even for less, or the board would jump at every action.
void PuzzleBar::fitDetail()
{
    const int room = width() - 3 * Theme::space;
    const auto heightOf = [room](const QLabel *label) {
        return label->fontMetrics()
            .boundingRect(QRect(0, 0, room, 0), Qt::TextWordWrap, label->text())
            .height();
    };
    m_detail->setFixedHeight(std::max(heightOf(m_detail), 2 * fontMetrics().lineSpacing()) + 2);
    m_variation->setFixedHeight(heightOf(m_variation) + 2);
}

QString PuzzleBar::title() const
{
    const Puzzle &puzzle = *m_run.puzzle();
    if (m_run.rush())
        return puzzle.puzzler().summary(puzzle);
    if (!puzzle.blunder.isEmpty())
        return tr("From one of your games");
    const QString name = tr("%1, rated %2").arg(puzzle.id).arg(puzzle.rating);
    if (m_run.isTodays())
        return tr("Puzzle of the day: %1").arg(name);
    return m_run.themeName().isEmpty() ? tr("Puzzle %1").arg(name)
                                       : m_run.themeName() + ": " + name;
}

QString PuzzleBar::heading() const
{
    const Puzzle &puzzle = *m_run.puzzle();
    if (m_run.rush() && m_run.rush()->isOver())
        return rushResult();
    switch (m_run.verdict().state) {
    case Verdict::State::Solved:
        return tr("Solved: %1").arg(puzzle.puzzler().ideaName(puzzle));
    case Verdict::State::Failed:
        return m_run.rush()
                   ? tr("Wrong: %n second(s) lost", nullptr, int(PuzzleRush::stormPenalty.count()))
                   : tr("Not that way");
    case Verdict::State::Open:
        break;
    }
    return m_run.verdict().why.isEmpty() ? title() : m_run.verdict().why;
}

QString PuzzleBar::rushResult() const
{
    const PuzzleRush &rush = *m_run.rush();
    const QString result = (rush.kind() == PuzzleRush::Kind::Storm ? tr("Time is up: %1 solved.")
                                                                   : tr("Your streak ends at %1."))
                               .arg(rush.score());
    if (rush.score() > rush.best())
        return result + u' ' + tr("A new record!");
    return rush.best() > 0 ? result + u' ' + tr("Your best is %1.").arg(rush.best()) : result;
}

QString PuzzleBar::detail() const
{
    const Puzzle &puzzle = *m_run.puzzle();
    const Verdict &verdict = m_run.verdict();
    if (verdict.state == Verdict::State::Failed)
        return verdict.why;
    if (verdict.state == Verdict::State::Solved)
        return (verdict.why + u' ' + reward()).trimmed();
    const QString task = puzzle.puzzler().task(puzzle);
    return m_run.rush() && m_run.rush()->isOver()
               ? tr("You may finish this one, but it will not count.") + u' ' + task
               : task;
}

QString PuzzleBar::reward() const
{
    if (m_run.rush())
        return {};
    if (!m_run.puzzle()->blunder.isEmpty()) {
        for (const auto &[due, blunder] : m_run.blunders()) {
            if (blunder.id == m_run.puzzle()->id)
                return tr("It comes back in %n day(s).", nullptr,
                          int(m_run.book.today().daysTo(due)));
        }
        return tr("You have learnt this one, and it will not come back.");
    }
    const QString change = signedText(m_run.ratingChange(), 0);
    QString text = tr("Your puzzle rating is now %1 (%2).").arg(m_run.rating()).arg(change);
    if (m_run.ratingChange() < 0)
        text = tr("Only a first try with no help counts, so your puzzle rating is now %1 (%2).")
                   .arg(m_run.rating())
                   .arg(change);
    if (m_run.ratingChange() == 0)
        text = tr("Your puzzle rating stays at %1.").arg(m_run.rating());
    if (!m_run.isTodays())
        return text;
    return text + u' '
           + (m_run.book.dailyStreak() > 1 ? tr("That makes %1.").arg(dailyStreakText(m_run.book))
                                           : tr("Solve tomorrow's too, to begin a streak."));
}

} // namespace tf
