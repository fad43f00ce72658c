#pragma once

#include <QSpinBox>

#include <optional>

namespace tf {

/// A spin box that tells of a number beyond its range, where Qt's would drop it without a word.
class NumberBox : public QSpinBox
{
    Q_OBJECT

public:
    NumberBox();

    void stepBy(int steps) override;

signals:
    /// The user has typed a number or stepped to one. It may be out of range.
    void entered(qint64 number);

protected:
    QValidator::State validate(QString &text, int &position) const override;
    StepEnabled stepEnabled() const override { return StepUpEnabled | StepDownEnabled; }

private:
    void reportTyped();

    std::optional<qint64> m_typed; ///< While the text is a number that is out of range.
};

} // namespace tf
