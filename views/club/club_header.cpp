#include "views/club/club_header.h"

#include "controllers/clubs/clubs.h"
#include "model/base/text.h"
#include "views/club/organiser_dialog.h"
#include "views/style/art.h"
#include "views/style/screen_reader.h"
#include "views/style/theme.h"
#include "views/style/widgets.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QVBoxLayout>

namespace tf {

ClubHeader::ClubHeader(Clubs &clubs, JoinedClub &joined)
    : m_clubs(clubs), m_club(joined), m_name(headingLabel({}, 1.7)), m_state(plainLabel()),
      m_remedy(new QPushButton), m_invite(new QPushButton(themedIcon("copy"), tr("Copy Invite"))),
      m_organise(new QPushButton(tr("&Organise…")))
{
    auto *home = new QPushButton(themedIcon("home"), tr("Home"));
    m_state->setObjectName("clubState");
    m_state->setWordWrap(true);
    m_remedy->setProperty("primary", true);
    auto *titles = new QVBoxLayout;
    titles->setSpacing(0);
    for (QLabel *label : {m_name, m_state}) {
        label->setMinimumWidth(1); // A long name must not widen the window.
        titles->addWidget(label);
    }

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(Theme::space);
    layout->addWidget(home);
    layout->addSpacing(Theme::space);
    layout->addLayout(titles, 1);
    for (QPushButton *button : {m_remedy, m_invite, m_organise, createMenuButton()})
        layout->addWidget(button);

    connect(home, &QPushButton::clicked, this, &ClubHeader::homeRequested);
    connect(m_remedy, &QPushButton::clicked, this, [this] {
        if (isOwnAndClosed())
            emit runRequested();
        else
            m_club.reconnect();
    });
    connect(m_invite, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_club.lobby().invites().invite);
        emit noticed(tr("Copied. Whoever has this invite can become a member."));
    });
    connect(m_organise, &QPushButton::clicked, this,
            [this] { (new OrganiserDialog(m_club, this))->open(); });
    connect(&clubs, &Clubs::changed, this, &ClubHeader::refresh);
    connect(&joined, &JoinedClub::connectionChanged, this, [this] {
        if (isVisible() && !m_club.isConnected())
            announce(*m_state, state());
    });
    refresh();
}

QPushButton *ClubHeader::createMenuButton()
{
    auto *button = new QPushButton(tr("&More"));
    auto *menu = new QMenu(button);
    menu->addAction(
            tr("Copy Your &Personal Link"), this,
            [this] {
                QGuiApplication::clipboard()->setText(m_club.membership().personalLink().text());
                emit noticed(tr(
                    "Copied. Paste it into Join a Game on your other machine. Whoever has it can "
                    "play as you, so show it to nobody."));
            })
        ->setObjectName("personalLink");
    m_stop = menu->addAction(tr("&Close the Club…"), this, &ClubHeader::stopRequested);
    m_stop->setObjectName("closeClub");
    menu->addAction(tr("&Forget This Club…"), this, &ClubHeader::leaveRequested)
        ->setObjectName("forgetClub");
    button->setMenu(menu);
    return button;
}

void ClubHeader::refresh()
{
    const bool organises = m_club.isConnected() && m_club.lobby().isOrganiser();
    const bool hasFailed = !m_club.failure().isEmpty() && !isOwnAndClosed();
    m_name->setText(m_club.name());
    m_state->setText(state());
    setStyleProperty(*m_state, "role", hasFailed ? "problem" : "muted");
    m_remedy->setText(isOwnAndClosed() ? tr("Open the Club…") : tr("Reconnect"));
    m_remedy->setVisible(hasFailed || isOwnAndClosed());
    m_invite->setVisible(organises);
    m_organise->setVisible(organises);
    m_stop->setVisible(m_clubs.running() == &m_club);
}

QString ClubHeader::state() const
{
    if (isOwnAndClosed())
        return tr("Your club is closed. Its games wait until you open it again.");
    if (!m_club.failure().isEmpty())
        return capitalized(m_club.failure()) + u'.';
    if (!m_club.isConnected())
        return tr("Reconnecting to %1… A move that you make meanwhile is kept, and sent then.")
            .arg(m_club.membership().invite.host.text());
    return (m_clubs.running() == &m_club ? tr("You are %1, and this window runs the club.")
                                         : tr("You are %1."))
        .arg(m_club.membership().name);
}

bool ClubHeader::isOwnAndClosed() const
{
    return !m_club.isConnected() && !m_clubs.running() && m_club.key() == OwnClub::key();
}

} // namespace tf
