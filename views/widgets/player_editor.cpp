#include "views/widgets/player_editor.h"

#include "controllers/agents/command_words.h"
#include "model/bots/bot.h"
#include "model/platform/conventions.h"
#include "views/style/portrait.h"
#include "views/style/widgets.h"

#include <QComboBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace tf {
namespace {

constexpr const char *programId = "cmd:";
constexpr const char *selfTaughtId = "zero";

} // namespace

PlayerEditor::PlayerEditor(const QString &name, const Game &game, const Player &initial,
                           Humans humans)
    : m_kind(new QComboBox), m_command(new QLineEdit(initial.command())),
      m_weights(new QLineEdit(initial.weights().value_or(QString()))), m_details(new QWidget),
      m_grid(new QGridLayout(this))
{
    ignoreIdleWheel(*m_kind);
    m_kind->setObjectName(name);
    m_kind->setAccessibleName(tr("Player"));
    for (const Player &player : Player::builtIn().sliced(humans == Humans::Allowed ? 0 : 1))
        m_kind->addItem(player.label(), player.id());
    if (humans == Humans::Allowed)
        m_kind->addItem(Player::remote().label(), Player::remote().id());
    m_kind->addItem(tr("Program"), programId);
    setGame(game);
    const QString id = initial.isProgram() ? programId
                       : initial.weights() ? selfTaughtId
                                           : initial.id();
    m_kind->setCurrentIndex(std::max(0, m_kind->findData(id)));

    m_command->setObjectName(name + ".command");
    m_command->setAccessibleName(tr("Command"));
    m_command->setPlaceholderText(pythonProgram() + " my_bot.py");
    m_weights->setObjectName(name + ".weights");
    m_weights->setAccessibleName(tr("Weights"));
    m_weights->setPlaceholderText(tr("Its own weights"));
    auto *browse = new QPushButton(tr("Browse…"));
    browse->setAutoDefault(false);
    auto *row = new QHBoxLayout(m_details);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(m_command, 1);
    row->addWidget(m_weights, 1);
    row->addWidget(browse);

    m_grid->setContentsMargins({});
    m_grid->setSpacing(4);
    m_grid->addWidget(m_kind, 0, 1);
    m_grid->addWidget(m_details, 1, 0, 1, 3);
    m_grid->setColumnStretch(1, 1);
    showDetails();

    connect(m_kind, &QComboBox::currentIndexChanged, this, [this] {
        showDetails();
        emit changed();
    });
    for (const QLineEdit *field : {m_command, m_weights})
        connect(field, &QLineEdit::textChanged, this, &PlayerEditor::changed);
    connect(browse, &QPushButton::clicked, this, &PlayerEditor::browse);
}

void PlayerEditor::setGame(const Game &game)
{
    m_game = &game;
    for (const Level level : allLevels) {
        const int item = m_kind->findData(levelId(level));
        m_kind->setItemText(item, game.cast.labelOf(level));
        m_kind->setItemIcon(item, portraitIcon(game.cast, level));
        m_kind->setItemData(item, plainToolTip(game.cast.at(level).style), Qt::ToolTipRole);
    }
    const int listed = m_kind->findData(selfTaughtId);
    const int master = m_kind->findData(levelId(Level::Master));
    if (game.selfTaught && listed < 0)
        m_kind->insertItem(master + 1, Player::selfTaught().label(), selfTaughtId);
    if (game.selfTaught || listed < 0)
        return;
    if (m_kind->currentIndex() == listed)
        m_kind->setCurrentIndex(master);
    m_kind->removeItem(listed);
}

void PlayerEditor::showDetails()
{
    const QVariant id = m_kind->currentData();
    m_command->setVisible(id == programId);
    m_weights->setVisible(id == selfTaughtId);
    m_details->setVisible(id == programId || id == selfTaughtId);
}

void PlayerEditor::addBefore(QWidget *widget)
{
    m_grid->addWidget(widget, 0, 0);
    setTabOrder(m_kind, widget); // Together, these put it first.
    setTabOrder(widget, m_kind);
}

void PlayerEditor::addBeside(QWidget *widget)
{
    m_grid->addWidget(widget, 0, 2);
}

Expected<Player> PlayerEditor::player() const
{
    const QString id = m_kind->currentData().toString();
    if (id == selfTaughtId) {
        const Player player = Player::selfTaught(m_weights->text().trimmed());
        const auto bot = Bot::of(player, *m_game, m_game->schema.defaults());
        return bot ? Expected(player) : bot.error();
    }
    if (id != programId)
        return Player::parseHosted(id);
    if (m_command->text().trimmed().isEmpty())
        return Error{tr("type the command that starts the program")};
    if (const auto words = commandWords(m_command->text()); !words)
        return words.error();
    return Player::program(m_command->text());
}

void PlayerEditor::browse()
{
    const bool isProgram = m_kind->currentData() == programId;
    const char *folderKey = isProgram ? "programFolder" : "weightsFolder";
    const QString path = QFileDialog::getOpenFileName(
        this, isProgram ? tr("Choose a Program") : tr("Choose Weights"),
        QSettings().value(folderKey, QDir::homePath()).toString(),
        isProgram ? QString() : tr("Weights (*.tfnet)"));
    if (path.isEmpty())
        return;
    QSettings().setValue(folderKey, QFileInfo(path).absolutePath());
    QLineEdit *field = isProgram ? m_command : m_weights;
    field->setText(isProgram ? commandToRun(path) : path);
    field->setFocus();
}

} // namespace tf
