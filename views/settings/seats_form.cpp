#include "views/settings/seats_form.h"

#include "model/base/text.h"
#include "model/core/game.h"
#include "views/style/art.h"
#include "views/style/widgets.h"
#include "views/widgets/character_card.h"
#include "views/widgets/player_editor.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

#include <algorithm>

namespace tf {
namespace {

QComboBox *colorBox(SeatColor current)
{
    auto *box = new QComboBox;
    ignoreIdleWheel(*box);
    box->setAccessibleName(SeatsForm::tr("Colour"));
    box->setAccessibleDescription(
        SeatsForm::tr("Colour: each has a shape of its own. Taking another seat's swaps the two."));
    for (int color = 0; color < seatColorCount; ++color)
        box->addItem(seatIcon(SeatColor(color)), colorName(SeatColor(color)));
    box->setCurrentIndex(int(current));
    // Closed, it has room for the mark alone.
    box->setFixedWidth(6 * Theme::space);
    box->view()->setMinimumWidth(box->fontMetrics().height() * 7);
    return box;
}

} // namespace

SeatsForm::SeatsForm(const Game &game, const QList<Seat> &seats)
    : m_game(game), m_layout(new QVBoxLayout(this)), m_count(int(seats.size()))
{
    m_layout->setContentsMargins({});
    m_layout->setSpacing(4);
    m_layout->addStretch();
    for (const Seat &seat : seats)
        addRow(seat);
}

void SeatsForm::setDefaultNames(const QStringList &names)
{
    m_count = int(names.size());
    while (m_rows.size() < m_count)
        addRow({names[m_rows.size()], {Level::Casual}, unusedColor()});
    for (int row = 0; row < m_rows.size(); ++row) {
        m_rows[row].card->setVisible(row < m_count);
        m_rows[row].name->setPlaceholderText(names.value(row));
        showCharacter(row);
    }
}

Expected<QList<Seat>> SeatsForm::seats() const
{
    QList<Seat> seats;
    for (const Row &row : m_rows.first(m_count)) {
        const QString typed = row.name->text().simplified();
        const QString name = typed.isEmpty() ? row.name->placeholderText() : typed;
        const auto player = row.player->player();
        if (!player)
            return player.error().at(name);
        if (hasName(seats, name))
            return Error{tr("two seats are named %1").arg(quoted(name))};
        seats << Seat{name, *player, SeatColor(row.color->currentIndex())};
    }
    return seats;
}

void SeatsForm::addRow(const Seat &seat)
{
    const int index = int(m_rows.size());
    const Row row{
        new QFrame,           new QLineEdit(seat.name),
        colorBox(seat.color), new PlayerEditor(QString("player%1").arg(index), m_game, seat.player),
        new CharacterCard,    int(seat.color)};
    m_rows << row;
    row.card->setObjectName("card");
    row.name->setObjectName(QString("name%1").arg(index));
    row.name->setAccessibleName(tr("Name"));
    row.name->setAccessibleDescription(
        tr("Name: what this player is called. No two seats may share one."));
    row.player->setAccessibleDescription(
        tr("Player: a human at this screen, a bot, a friend on another "
           "machine, or a program of your own."));
    row.name->setMaxLength(std::max(longestTypedName, int(seat.name.size())));
    row.color->setObjectName(QString("color%1").arg(index));
    connect(row.player, &PlayerEditor::changed, this, &SeatsForm::changed);
    connect(row.name, &QLineEdit::textChanged, this, &SeatsForm::changed);
    connect(row.color, &QComboBox::currentIndexChanged, this,
            [this, index] { keepColorsApart(index); });

    auto *grid = new QGridLayout(row.card);
    grid->setContentsMargins(6, 4, 6, 4);
    grid->setSpacing(4);
    row.name->setFixedWidth(fontMetrics().height() * 5);
    grid->addWidget(row.player, 0, 0);
    row.player->addBefore(row.name);
    row.player->addBeside(row.color);
    grid->addWidget(row.character, 1, 0);
    connect(row.player, &PlayerEditor::changed, this, [this, index] { showCharacter(index); });
    showCharacter(index);
    m_layout->insertWidget(index, row.card);
}

/// With many seats there is no room, and every seat's level must stay in view.
void SeatsForm::showCharacter(int row)
{
    const auto player = m_rows[row].player->player();
    m_rows[row].character->present(m_game.cast, player && m_count <= 2 ? *player : Player());
}

SeatColor SeatsForm::unusedColor() const
{
    int color = 0;
    while (std::ranges::count(m_rows, color, &Row::lastColor) > 0)
        ++color;
    return SeatColor(color);
}

/// Taking another seat's colour swaps the two.
void SeatsForm::keepColorsApart(int changedRow)
{
    const int taken = m_rows[changedRow].color->currentIndex();
    const int freed = std::exchange(m_rows[changedRow].lastColor, taken);
    for (int other = 0; other < m_rows.size(); ++other) {
        if (other != changedRow && m_rows[other].lastColor == taken)
            m_rows[other].color->setCurrentIndex(freed);
    }
}

} // namespace tf
