#include "views/network/lobby_dialog.h"

#include "controllers/client/client.h"
#include "model/base/text.h"
#include "views/network/knock_bar.h"
#include "views/style/art.h"
#include "views/style/portrait.h"
#include "views/style/screen_reader.h"
#include "views/style/widgets.h"

#include <QAction>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace tf {
namespace {

QString rulesInBrief(const PublicSetup &setup)
{
    const Preset *preset = setup.game->schema.presetWith(setup.rules);
    return LobbyDialog::tr("%1 rules. Clock: %2.")
        .arg(preset ? preset->label : LobbyDialog::tr("Custom"),
             setup.clock ? setup.clock->label() : LobbyDialog::tr("none"));
}

QPushButton *sideButton(const QString &text)
{
    auto *button = new QPushButton(text);
    button->setAutoDefault(false);
    return button;
}

} // namespace

LobbyDialog::LobbyDialog(Client &client, QAction &showRules, QWidget *parent)
    : QDialog(parent), m_client(client),
      m_listed(new QCheckBox(tr("&List this game on the local network"))), m_knocks(new KnockBar),
      m_message(plainLabel({}, "muted")), m_awaitsPlayers(client.progress().awaitsPlayers)
{
    setWindowTitle(tr("Lobby"));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    QPushButton *rules = sideButton(tr("&Rules"));
    m_callOff = sideButton(tr("Call &Off"));
    buttons->addButton(rules, QDialogButtonBox::HelpRole);
    buttons->addButton(m_callOff, QDialogButtonBox::ActionRole);
    m_message->setObjectName("lobbyMessage");
    m_message->setWordWrap(true);
    m_message->setAlignment(Qt::AlignTop);
    m_message->setMinimumHeight(2 * fontMetrics().lineSpacing());

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(Theme::margins);
    layout->setSpacing(Theme::space);
    layout->addWidget(headingLabel(client.setup().game->title, 1.6));
    layout->addWidget(plainLabel(rulesInBrief(client.setup())));
    layout->addWidget(createSeats());
    layout->addWidget(m_knocks);
    layout->addWidget(m_message);
    layout->addWidget(m_listed);
    if (invitations())
        layout->addLayout(createAddress());
    layout->addStretch();
    layout->addWidget(buttons);

    connect(rules, &QPushButton::clicked, &showRules, &QAction::trigger);
    connect(m_listed, &QCheckBox::clicked, this,
            [this](bool isListed) { ask(request::SetListed{isListed}); });
    connect(m_knocks, &KnockBar::answered, this,
            [this](int id, bool admits) { ask(request::AnswerKnock{id, admits}); });
    connect(m_callOff, &QPushButton::clicked, this, &LobbyDialog::calledOff);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&client, &Client::opened, this, &QDialog::reject);
    connect(&client, &Client::presenceChanged, this, &LobbyDialog::refresh);
    if (m_awaitsPlayers)
        tell(invitations()
                 ? tr("Send each friend their own invite. They paste it into Join a Game.")
                 : tr("The game begins once everyone has joined."),
             false);
    refresh();
    const int width = fontMetrics().height() * 32;
    resizeWithinScreen(*this, {width, layout->totalHeightForWidth(width)});
}

QWidget *LobbyDialog::createSeats()
{
    auto *card = new QFrame;
    card->setObjectName("card");
    auto *grid = new QGridLayout(card);
    grid->setContentsMargins(12, Theme::space, Theme::space, Theme::space);
    grid->setHorizontalSpacing(Theme::space);
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(2, 1);
    for (int seat = 0; seat < m_client.setup().seats.size(); ++seat)
        m_rows << addRow(*grid, seat);
    m_watchers = addRow(*grid, std::nullopt);
    m_watchers.name->setText(tr("Watchers"));
    m_watchers.toBot->hide();
    m_watchers.copy->setVisible(invitations().has_value());
    return card;
}

LobbyDialog::Row LobbyDialog::addRow(QGridLayout &grid, std::optional<int> seat)
{
    const Row row{plainLabel(), headingLabel({}), plainLabel({}, "muted"),
                  sideButton(tr("Copy Invite")), sideButton(tr("Give to a Bot"))};
    row.copy->setObjectName(seat ? QString("copy%1").arg(*seat) : "copyWatch");
    connect(row.copy, &QPushButton::clicked, this, [this, seat] { copyInvite(seat); });
    auto *levels = new QMenu(row.toBot);
    const Cast &cast = m_client.setup().game->cast;
    for (const Level level : allLevels) {
        levels->addAction(portraitIcon(cast, level), cast.labelOf(level), this,
                          [this, seat, level] { ask(request::ReplaceGuest{*seat, level}); });
    }
    row.toBot->setMenu(levels);
    const int line = grid.rowCount();
    grid.setRowMinimumHeight(line, row.copy->sizeHint().height());
    int column = 0;
    for (QWidget *widget : QList<QWidget *>{row.mark, row.name, row.presence, row.toBot, row.copy})
        grid.addWidget(widget, line, column++);
    return row;
}

QLayout *LobbyDialog::createAddress()
{
    m_address = new QComboBox;
    m_address->setObjectName("address");
    m_address->setEditable(true);
    m_address->setInsertPolicy(QComboBox::NoInsert);
    m_address->addItems(invitations()->ownAddresses);
    m_address->setEditText(invitations()->address);
    QLabel *label = plainLabel(tr("Invites lead &to"));
    label->setBuddy(m_address);
    QLabel *advice = plainLabel(
        tr("Friends on your own network or VPN can use this machine's address there. Across the "
           "internet, have your router forward TCP port %1 to this machine, and type your public "
           "address here; or run “threefronts-cli host” on a machine that you can all reach.")
            .arg(invitations()->port),
        "muted");
    advice->setWordWrap(true);
    advice->setFont(uiFont(0.9));
    auto *grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    grid->addWidget(label, 0, 0);
    grid->addWidget(m_address, 0, 1);
    grid->addWidget(advice, 1, 0, 1, 2);
    return grid;
}

void LobbyDialog::refresh()
{
    if (!m_client.presence() || (m_awaitsPlayers && m_client.presence()->hasBegun)) {
        reject();
        return;
    }
    for (int seat = 0; seat < m_rows.size(); ++seat)
        refreshRow(m_rows[seat], seat);
    m_watchers.presence->setText(QString::number(m_client.presence()->watchers));
    m_callOff->setVisible(invitations() && m_awaitsPlayers);
    m_listed->setVisible(invitations() && m_awaitsPlayers);
    m_listed->setChecked(invitations() && invitations()->isListed);
    m_knocks->setKnocks(invitations() ? invitations()->knocks : QList<Knock>());
    if (isVisible())
        resize(width(), std::max(height(), layout()->totalHeightForWidth(width())));
}

void LobbyDialog::refreshRow(const Row &row, int seat)
{
    const Seat taker = m_client.setup().seats.value(seat);
    const Attendance attendance = m_client.presence()->seats.value(seat, Attendance::Here);
    const bool hasInvite = invitations() && !invitations()->seats.value(seat).isEmpty();
    row.mark->setPixmap(seatIcon(taker.color).pixmap(16));
    row.name->setText(taker.name);
    if (taker.player.isBot())
        row.presence->setText(m_client.setup().game->cast.labelOf(taker.player));
    else if (seat == m_client.presence()->ownSeat)
        row.presence->setText(tr("You"));
    else
        row.presence->setText(
            std::array{tr("Here"), tr("Not here yet"), tr("Away")}.at(std::size_t(attendance)));
    row.copy->setVisible(hasInvite);
    row.copy->setAccessibleName(tr("Copy the invite for %1").arg(taker.name));
    setStyleProperty(*row.copy, "primary", attendance == Attendance::Invited);
    row.toBot->setVisible(hasInvite && attendance != Attendance::Here
                          && !m_client.progress().isOver());
}

void LobbyDialog::copyInvite(std::optional<int> seat)
{
    if (!ask(request::SetAddress{m_address->currentText()}))
        return;
    const QString invite = seat ? invitations()->seats[*seat] : invitations()->watch;
    QGuiApplication::clipboard()->setText(invite);
    tell(seat ? tr("Copied. Whoever has this invite can play for %1, so send it to them alone.")
                    .arg(m_client.setup().seats[*seat].name)
              : tr("Copied. Watchers see only what every player knows."),
         false);
}

bool LobbyDialog::ask(const Request &request)
{
    const Status answer = answerTo(m_client, request);
    if (!answer)
        tell(answer.error().message, true);
    return bool(answer);
}

void LobbyDialog::tell(const QString &text, bool isProblem)
{
    m_message->setText(capitalized(text));
    setStyleProperty(*m_message, "role", isProblem ? "problem" : "");
    announce(*m_message, m_message->text());
}

} // namespace tf
