#pragma once

#include "controllers/agents/ai_thread.h"
#include "controllers/agents/pace.h"
#include "controllers/client/client.h"
#include "model/items/mark_model.h"

namespace tf {

/// Keeps the hint, the overlay and a tutorial's pointers in step with the position on the screen.
/// Whatever was asked about an earlier position is dropped.
class Advisor : public QObject
{
    Q_OBJECT

public:
    Advisor(Client &client, Seed seed, QObject *parent = nullptr);

    MarkModel marks;

    void setPace(Pace pace) { m_pace = pace; }

    void requestHint();
    /// While there is one, it is asked for hints in place of the coach.
    void setHintSource(std::function<void()> source) { m_hintSource = std::move(source); }
    /// The position on the screen is being studied, which in a game in play counts as help.
    void noteStudy();
    /// Shows one that is already known, as soon as the position at this step is on the screen.
    void showHint(const Hint &hint, int step);
    /// The same for the position that is there now.
    void setHint(const Hint &hint);
    /// Shows why a try at a puzzle has failed, until there are other marks for that.
    void setRefutation(const QList<Mark> &shown);
    bool isSeekingHint() const { return m_isSeekingHint; }
    const std::optional<Hint> &hint() const { return m_hint; }

    // These are for a hint that is a whole turn of many orders.
    /// Those that are still to be given; none unless the viewer may give them now.
    QStringList plannedOrders() const;
    void playHint();
    bool canStepThroughHint() const { return m_hint && !m_hint->parts.isEmpty(); }
    /// Shows its next part alone, and after the last, all of it again.
    void stepThroughHint();
    /// Of the part that is shown, or of the whole hint.
    QString hintReason() const;

    bool showsOverlay() const { return m_showsOverlay; }
    void setOverlay(bool isOn);
    const Survey &survey() const { return m_survey; }

signals:
    void hintChanged();
    void overlayChanged();

private:
    void follow();
    std::optional<Hint> restOfHint() const;
    QList<Mark> hintMarks() const;
    void startSurvey();
    void refreshMarks();
    const Coach &coach() const { return *m_client.setup().game->coach; }

    Client &m_client;
    Random m_seeds;
    Pace m_pace;
    std::function<void()> m_hintSource;
    std::optional<Hint> m_hint;
    Frame m_hintFrame;         ///< The position that the hint is for.
    std::optional<int> m_part; ///< Of the hint, if only one is shown.
    std::optional<std::pair<Hint, int>> m_hintAwaitingStep;
    Survey m_survey;
    QList<Mark> m_refutation;
    bool m_isSeekingHint = false;
    bool m_showsOverlay = false;
    AiThread m_hintThread;
    AiThread m_surveyThread;
};

} // namespace tf
