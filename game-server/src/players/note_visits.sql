-- Notes that the devices in $1 were used. A saved key that is used is a device again,
-- but one that was saved since its visit stays so.
WITH visit AS MATERIALIZED (
    SELECT CAST(value ->> 'device' AS bigint) AS device, value ->> 'label' AS given_label,
        CAST(value ->> 'was_saved' AS boolean) AS was_saved, CAST(value ->> 'day' AS bigint) AS day
    FROM jsonb_array_elements(CAST($1 AS jsonb))
)
UPDATE wordle_devices SET
    last_used = day,
    label = CASE WHEN label = '' THEN given_label ELSE label END,
    is_saved_key = is_saved_key AND NOT was_saved
FROM visit WHERE id = device
