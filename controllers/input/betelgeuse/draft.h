#pragma once

#include "controllers/input/betelgeuse/outlook.h"

namespace tf::betelgeuse {

/// An order being prepared: so many ships from one or more stars to another.
class Draft
{
public:
    static constexpr double goodChance = 0.9;

    /// Begins with enough ships against another's star, and otherwise with all.
    Draft(const Models &models, QList<int> sources, int goal);

    const QList<int> &sources() const { return m_sources; }
    int goal() const { return m_goal; }
    int ships() const { return m_ships; }
    int available() const { return m_available; }
    /// The fewest ships that have a good chance, if there is a fight and they can be had.
    std::optional<int> enough() const { return m_enough; }
    /// What each source would keep, if this became a standing order.
    int reserve() const { return m_reserve; }

    void setShips(int ships);
    void setReserve(int ships) { m_reserve = ships; }
    /// The first digit replaces the number of ships, and the next ones add to it.
    void typeDigit(int digit);
    void eraseDigit();

    /// Each source gives the same share of its garrison.
    Orders launches() const { return launchesOf(m_ships); }
    /// None while the sources are empty.
    const std::optional<Outlook> &outlook() const { return m_outlook; }
    QString text() const;

private:
    Orders launchesOf(int ships) const;
    std::optional<int> findEnough() const;
    QString warning() const;
    void type(int number);

    const Models *m_models;
    QList<int> m_sources;
    int m_goal;
    int m_available = 0;
    std::optional<int> m_enough;
    int m_ships = 0;
    int m_typed = 0;
    int m_reserve;
    std::optional<Outlook> m_outlook;
};

} // namespace tf::betelgeuse
