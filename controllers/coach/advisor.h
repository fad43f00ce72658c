#pragma once

#include "controllers/play/game_controller.h"
#include "model/items/mark_model.h"

namespace tf {

/// Keeps the hint, the overlay and a tutorial's pointers in step with the position on the screen.
/// Whatever was asked about an earlier position is dropped.
class Advisor : public QObject
{
    Q_OBJECT

public:
    explicit Advisor(GameController &controller, QObject *parent = nullptr);

    MarkModel marks;

    void requestHint();
    /// Shows one that is already known, for the position on the screen.
    void showHint(const Hint &hint);
    bool isSeekingHint() const { return m_isSeekingHint; }
    const std::optional<Hint> &hint() const { return m_hint; }

    bool showsOverlay() const { return m_showsOverlay; }
    void setOverlay(bool isOn);
    const Survey &survey() const { return m_survey; }

signals:
    void changed();

private:
    void follow();
    void startSurvey();
    void refreshMarks();
    const Coach &coach() const { return *m_controller.match()->game().coach; }

    GameController &m_controller;
    std::optional<Hint> m_hint;
    Survey m_survey;
    bool m_isSeekingHint = false;
    bool m_showsOverlay = false;
    AiThread m_hintThread;
    AiThread m_surveyThread;
};

} // namespace tf
