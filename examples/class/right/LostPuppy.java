import java.util.Arrays;
import java.util.Random;

/** A puppy lost in a building. */
public class LostPuppy {
    private char[][] myHidingPlaces;
    private int myFloorLocation;
    private int myRoomLocation;
    private char myWinner = ' ';
    private boolean myFound;

    public LostPuppy(int theFloors, int theRooms) {
        myHidingPlaces = new char[theFloors][theRooms];
        for (char[] floor : myHidingPlaces) {
            Arrays.fill(floor, ' ');
        }
        Random random = new Random();
        myFloorLocation = random.nextInt(theFloors);
        myRoomLocation = random.nextInt(theRooms);
        myHidingPlaces[myFloorLocation][myRoomLocation] = 'P';
    }

    public boolean roomSearchedAlready(int floor, int room) {
        return Character.isDigit(myHidingPlaces[floor][room]);
    }

    public boolean puppyLocation(int floor, int room) {
        return floor == myFloorLocation && room == myRoomLocation;
    }

    public boolean indicesOK(int floor, int room) {
        return floor >= 0 && floor < numberOfFloors() && room >= 0 && room < numberOfRooms();
    }

    public int numberOfFloors() {
        return myHidingPlaces.length;
    }

    public int numberOfRooms() {
        return myHidingPlaces[0].length;
    }

    public boolean searchRoom(int floor, int room, char player) {
        myFound = puppyLocation(floor, room);
        if (myFound) {
            myWinner = player;
        } else {
            myHidingPlaces[floor][room] = player;
        }
        return myFound;
    }

    @Override
    public String toString() {
        String text = " " + "_".repeat(4 * numberOfRooms() - 1);
        for (int floor = numberOfFloors() - 1; floor >= 0; floor--) {
            text += "\n";
            for (char room : myHidingPlaces[floor]) {
                text += room != 'P' ? "| " + room + " " : myFound ? "|" + myWinner + "P " : "|   ";
            }
            text += "|\n" + "|___".repeat(numberOfRooms()) + "|";
        }
        return text;
    }
}
