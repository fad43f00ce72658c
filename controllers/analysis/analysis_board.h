#pragma once

#include "controllers/client/client.h"
#include "model/items/row_model.h"
#include "model/match/variations.h"

namespace tf {

class Screen;

/// A copy of a game on which every seat's actions can be tried, with nothing hidden. It is its own
/// host, so a page shows it as it does any game.
class AnalysisBoard final : public Client
{
    Q_OBJECT

public:
    /// `seed` stands in for the dice of a game still in play.
    AnalysisBoard(Screen &screen, const Client &client, Seed seed);
    ~AnalysisBoard() override;

    RowModel<Variations::Move> moves;

    /// Why the game on the screen may not be analysed now, if it may not.
    static Status availability(const Client &client);

    /// Opens the whole of a finished game. One in play opens at the position on the screen, and
    /// then counts as assisted. The same game again still has its variations.
    Status openGame();
    void open(const Setup &setup);

    /// It takes only actions.
    void submit(const Request &request) override;
    /// Adds as much of a line as is legal, and goes so many actions into it.
    void follow(const QStringList &line, int played);

    int node() const { return m_node; }
    void goTo(int node);
    void stepBack() { goTo(m_variations.parentOf(m_node)); }
    void stepForward() { goTo(m_variations.nextOf(m_node)); }
    bool canStepForward() const { return m_variations.nextOf(m_node) != m_node; }
    void goToEnd();
    /// These two act on the last action.
    void remove();
    void promote();

private:
    struct Copy;

    void begin(const Setup &setup);
    Status extend(const QString &action);
    void seek(int node);
    void show(Frame::Cause cause);

    Screen &m_screen;
    const Client &m_client;
    Random m_seeds;
    std::unique_ptr<Copy> m_copy;
    Variations m_variations;
    QList<int> m_line; ///< The nodes of the copy's entries, undone ones too.
    int m_node = Variations::root;
    std::optional<int>
        m_openedAt; ///< The cursor in the game that it is a copy of, until that changes.
};

} // namespace tf
