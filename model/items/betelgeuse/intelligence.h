#pragma once

#include "model/games/betelgeuse/rules/view.h"
#include "model/match/history.h"

#include <span>

namespace tf::betelgeuse {

/// What a viewer can make of the stars that fog hides. It goes beyond a bot's belief, because a
/// history tells when each star last changed hands, which a view forgets.
class Intelligence
{
public:
    Intelligence() = default;
    Intelligence(const View &view, std::span<const HistoryEntry> past);

    /// The view's sky with the estimates filled in.
    const Sky &sky() const { return m_sky; }
    /// Whether the viewer has not fought at a rival's star since that rival took it.
    bool isGuess(int star) const { return m_news[star].isGuess; }
    /// The turn of the battle or capture that a hidden garrison is reckoned from, or 0 for none.
    int newsTurn(int star) const { return m_news[star].turn; }

private:
    struct News
    {
        int turn = 0;
        bool isGuess = false;
    };

    void reckon(const View &view, int index, int takenOn);

    Sky m_sky;
    std::vector<News> m_news;
};

} // namespace tf::betelgeuse
