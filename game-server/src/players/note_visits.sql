-- Notes that the devices in $1 were used. A saved key that is used is a device again,
-- but one that was saved since its visit stays so.
WITH visit AS MATERIALIZED (
    SELECT CAST(value ->> 0 AS bigint) AS device, CAST(value ->> 1 AS bigint) AS day,
        value ->> 2 AS given_label, CAST(value ->> 3 AS boolean) AS was_saved
    FROM jsonb_array_elements(CAST($1 AS jsonb))
)
UPDATE wordle_devices SET
    last_used = day,
    label = CASE WHEN label = '' THEN given_label ELSE label END,
    is_saved_key = is_saved_key AND NOT was_saved
FROM visit WHERE id = device
