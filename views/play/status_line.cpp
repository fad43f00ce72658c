#include "views/play/status_line.h"

#include "model/base/text.h"
#include "views/play/result_banner.h"
#include "views/style/art.h"
#include "views/style/screen_reader.h"
#include "views/style/widgets.h"

#include <QComboBox>
#include <QPainter>

namespace tf {
namespace {

constexpr int markWidth = 4 * Theme::space;

} // namespace

StatusLine::StatusLine(const Client &client, const Advisor &advisor)
    : m_client(client), m_advisor(advisor)
{
    setMinimumHeight(fontMetrics().height() + 2 * Theme::space);
    m_spin.setStartValue(0);
    m_spin.setEndValue(360);
    m_spin.setDuration(900);
    m_spin.setLoopCount(-1);
    connect(&client, &Client::frameChanged, this, &StatusLine::announceNews);
    connect(&client, &Client::frameChanged, this, &StatusLine::refresh);
    for (const auto change : {&Client::botsChanged, &Client::progressChanged, &Client::closed})
        connect(&client, change, this, &StatusLine::refresh);
    connect(&advisor, &Advisor::hintChanged, this, &StatusLine::refresh);
    connect(&m_spin, &QVariantAnimation::valueChanged, this,
            [this] { update(0, 0, markWidth, height()); });
}

void StatusLine::setPrompt(const QString &prompt)
{
    m_prompt = prompt;
    refresh();
}

void StatusLine::refresh()
{
    const Frame &frame = m_client.frame();
    const auto marked = frame.outcome ? frame.outcome->winner() : frame.toMove;
    m_color = marked ? std::optional(frame.seats[*marked].color) : std::nullopt;
    if (frame.isLookingBack) {
        m_heading = tr("Looking back at turn %1.").arg(frame.turn);
        m_detail =
            m_client.progress().waitsForViewer ? tr("The game waits.") : tr("The game goes on.");
        if (frame.awaitsHuman)
            m_detail = m_prompt;
        else if (m_client.progress().isOver())
            m_detail.clear();
    } else if (m_client.progress().hasMissionEnded()) {
        m_color.reset();
        m_heading = m_client.progress().mission->state == MissionReport::State::Won
                        ? tr("You win!")
                        : tr("You lose.");
        m_detail = m_client.progress().mission->standing;
    } else if (const auto isSolved = m_client.progress().isPuzzleSolved) {
        m_color.reset();
        m_heading = *isSolved ? tr("Solved!") : tr("That try has failed.");
        m_detail.clear();
    } else if (frame.outcome) {
        m_heading = resultTitle(*frame.outcome, m_client.setup());
        m_detail = frame.outcome->reason;
    } else if (m_client.progress().awaitsPlayers) {
        m_color.reset();
        m_heading = tr("Waiting for players.");
        m_detail.clear();
    } else if (frame.toMove && !m_client.bots().haveTurn && !frame.awaitsHuman
               && !frame.awaitsHandOver) {
        describeWait(frame.seats[*frame.toMove]);
    } else if (frame.toMove) {
        describeTurn(frame.seats[*frame.toMove]);
    } else {
        m_heading.clear();
        m_detail.clear();
    }
    describeHint();

    if (m_client.bots().areThinking && theme().animates)
        m_spin.start();
    else
        m_spin.stop();
    if (m_advisor.hint() && accessibleName() != text())
        announce(*this, text());
    setAccessibleName(text());
    setToolTip(plainToolTip(text()));
    update();
    emit detailMoved();
}

void StatusLine::describeHint()
{
    if (const auto &hint = m_advisor.hint(); hint && m_client.hasGame()) {
        const Game &game = *m_client.setup().game;
        const QString advised =
            game.hasLongTurns && !hint->line.isEmpty() ? hint->line.join(u';') : hint->action;
        m_heading = hint->action.isEmpty()
                        ? tr("Hint:")
                        : (m_client.frame().isLookingBack ? tr("Best: %1.") : tr("Hint: %1."))
                              .arg(game.coach->nameOf(advised));
        m_detail = capitalized(m_advisor.hintReason());
    } else if (m_advisor.isSeekingHint()) {
        m_detail = tr("The coach is thinking…");
    }
}

QRect StatusLine::detailArea() const
{
    const int heading = QFontMetrics(uiFont(1, QFont::DemiBold)).horizontalAdvance(m_heading);
    return rect().adjusted(std::min(markWidth + heading + Theme::space, width() * 4 / 5), 0, 0, 0);
}

void StatusLine::announceNews(const Frame &frame)
{
    QStringList news{m_client.history().currentIndex().data(Qt::AccessibleTextRole).toString()};
    if (frame.outcome && !m_client.progress().mission)
        news << resultTitle(*frame.outcome, m_client.setup()) << frame.outcome->reason;
    else if (frame.awaitsHuman || frame.awaitsHandOver)
        news << tr("%1's turn.").arg(frame.seats[*frame.toMove].name);
    announce(*this, news.join(u' ').trimmed());
}

void StatusLine::describeTurn(const Seat &mover)
{
    const Frame &frame = m_client.frame();
    const bool isOnlyHuman = m_client.setup().humans() == QList{*frame.toMove};
    m_heading = isOnlyHuman ? tr("Your turn.") : tr("%1's turn.").arg(mover.name);
    if (frame.awaitsHuman)
        m_detail = m_prompt;
    else if (frame.awaitsHandOver)
        m_detail = tr("Hand the screen over.");
    else if (m_client.bots().blockedProgram)
        m_detail = tr("The game waits for your decision.");
    else if (!m_client.bots().areThinking)
        m_detail = tr("Paused. Resume to go on from here, or Move Now for one action.");
    else if (mover.player.isHuman())
        m_detail = tr("There is only one legal action.");
    else if (const Character *character = m_client.setup().game->cast.find(mover.player))
        m_detail = tr("%1 is thinking…").arg(character->name);
    else
        m_detail = tr("The %1 is thinking…").arg(mover.player.label().toLower());
}

void StatusLine::describeWait(const Seat &mover)
{
    const bool isSimultaneous = m_client.setup().isSimultaneous();
    if (isSimultaneous)
        m_color.reset();
    m_heading = isSimultaneous ? tr("Turn %1.").arg(m_client.frame().turn)
                               : tr("%1's turn.").arg(mover.name);
    m_detail = isSimultaneous ? tr("It is played once everyone is done.") : QString();
}

void StatusLine::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QPointF center(markWidth / 2.0, height() / 2.0);
    if (m_color)
        paintSeatMark(painter, *m_color,
                      squareAround(center, m_client.bots().areThinking ? 9 : 14));
    if (m_client.bots().areThinking) {
        constexpr int sixteenths = 16;
        painter.setPen(QPen(theme().accent, 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawArc(squareAround(center, 19), -m_spin.currentValue().toInt() * sixteenths,
                        250 * sixteenths);
    }
    const QRect detail = detailArea();
    drawLine(painter, QRectF(markWidth, 0, detail.left() - markWidth, height()), m_heading,
             uiFont(1, QFont::DemiBold), theme().text);
    drawLine(painter, detail, m_detail, uiFont(), theme().text);
}

QWidget *createSpeedBox(Client &client)
{
    auto *box = new QComboBox;
    box->setObjectName("speed");
    box->setAccessibleName(StatusLine::tr("Speed"));
    box->setToolTip(
        StatusLine::tr("Shortens both the pause between actions and the time that bots think."));
    for (const int factor : {1, 3, 10, 100})
        box->addItem(StatusLine::tr("Speed ×%1").arg(factor), factor);
    QObject::connect(box, &QComboBox::currentIndexChanged, &client, [box, &client] {
        client.submit(request::SetSpeed{box->currentData().toInt()});
    });
    QObject::connect(&client, &Client::botsChanged, box,
                     [box, &client] { box->setVisible(client.bots().areAlone); });
    return box;
}

} // namespace tf
