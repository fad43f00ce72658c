#include "controllers/input/battleship/draft.h"

#include "model/games/battleship/rules/notation.h"
#include "model/games/battleship/rules/shuffle.h"

#include <algorithm>

namespace tf::battleship {

Draft::Draft(Rules rules, Seed seed) : m_rules(std::move(rules)), m_random(seed)
{
    shuffle();
}

Status Draft::status() const
{
    return checkLayout(m_layout, m_rules);
}

void Draft::shuffle()
{
    m_layout = shuffledFleet(m_rules, m_random);
}

void Draft::moveTo(int ship, Cell topLeft)
{
    const QSize size = m_layout[ship].rect().size();
    m_layout[ship].at = {std::clamp(topLeft.x(), 0, m_rules.width - size.width()),
                         std::clamp(topLeft.y(), 0, m_rules.height - size.height())};
}

void Draft::rotate(int ship, std::optional<Cell> pivot)
{
    Ship &turned = m_layout[ship];
    if (turned.length > (turned.isVertical ? m_rules.width : m_rules.height))
        return;
    const Cell center = pivot.value_or(turned.cell((turned.length - 1) / 2));
    turned.isVertical = !turned.isVertical;
    moveTo(ship, center - (center - turned.at).transposed());
}

} // namespace tf::battleship
