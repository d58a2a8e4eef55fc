"""Plays a practice game of Wordled, with nothing but the .proto files and a list of words.

pip install grpcio-tools
python docs/bot.py 127.0.0.1:50052 7
"""

import json
import queue
import sys
from pathlib import Path

import grpc

PROJECT = Path(__file__).resolve().parent.parent
sys.path.append(str(PROJECT / "proto"))  # Where gRPC looks for the .proto files.
messages, services = grpc.protos_and_services("wordle/v1/daily_wordle.proto")


def marks(guess: str, answer: str) -> list[int]:
    """Exact places first, then the rest from left to right."""
    unclaimed = [letter for letter, guessed in zip(answer, guess) if letter != guessed]
    result = []
    for guessed, letter in zip(guess, answer):
        if guessed == letter:
            result.append(messages.MARK_CORRECT)
        elif guessed in unclaimed:
            unclaimed.remove(guessed)
            result.append(messages.MARK_PRESENT)
        else:
            result.append(messages.MARK_ABSENT)
    return result


def play(address: str, number: int) -> None:
    words: list[str] = sorted(json.loads((PROJECT / "data/answers.json").read_text()))
    requests: queue.Queue[object] = queue.Queue()
    requests.put(messages.PlayRequest(start=messages.Start(sequence=number)))
    with grpc.insecure_channel(address) as channel:
        # Each request gets one response, so the next guess is queued when the last is answered.
        for response in services.DailyWordleStub(channel).Play(iter(requests.get, None)):
            row = response.row
            if row.word:
                words = [word for word in words if marks(row.word, word) == list(row.marks)]
                print(row.word, "".join(" x?*"[mark] for mark in row.marks))
            if response.game_over:
                print("Won." if response.correct else f"Lost. The word was {response.answer}.")
            elif response.HasField("rejection") or not words:
                sys.exit("This server has other words than the built-in ones.")
            else:
                requests.put(messages.PlayRequest(guess=max(words, key=lambda it: len(set(it)))))


if __name__ == "__main__":
    play(sys.argv[1], int(sys.argv[2]))
