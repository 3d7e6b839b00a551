name: Bug report
description: Something went wrong with a phone, a model or the page.
labels: [bug]
body:
  - type: markdown
    attributes:
      value: >
        This report is public. Do not include a key, a password or an exported session. For a security problem, follow
        SECURITY.md instead.
  - type: textarea
    id: what-happened
    attributes:
      label: What happened
      description: What did you do, what did you expect, and what did you see? Quote any error message.
    validations:
      required: true
  - type: textarea
    id: diagnostics
    attributes:
      label: Diagnostics
      description: >
        Before you reload the page, open Settings, General, Connection checklist, and press "Copy diagnostics". Read
        the text, then paste it here. If you have reloaded, paste the failed step's log from History. If the page does not
        start, give your browser and its version.
      render: text
    validations:
      required: true
  - type: input
    id: phone
    attributes:
      label: Phone and connection
      placeholder: Pixel 8, Android 15, USB
  - type: input
    id: model
    attributes:
      label: Model and provider
      description: Leave this empty if no model was involved.
